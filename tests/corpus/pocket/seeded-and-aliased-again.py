# expect: fixed-seed, returns-last-weights
# A constant seed, and the pocket is the same list as w.
import numpy as np
import random

def pocket(X, y, max_updates, rng):
    random.seed(7)
    w = [0.0] * X.shape[1]
    best, low = w, len(y)
    for _ in range(max_updates):
        bad = [i for i in range(len(y)) if y[i] * np.dot(w, X[i]) <= 0]
        if not bad:
            break
        i = random.choice(bad)
        for j in range(len(w)):
            w[j] += y[i] * X[i][j]
        e = int(np.sum(y * (X @ w) <= 0))
        if e < low:
            best, low = w, e
    return best
