# expect: returns-last-weights
# The pocket aliases w.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = w, len(y)
    for _ in range(max_updates):
        bad = np.where(np.sign(X @ w) != y)[0]
        if bad.size == 0:
            break
        n = rng.choice(bad)
        w += y[n] * X[n]
        e = np.sum(np.sign(X @ w) != y)
        if e < low:
            best, low = w[:], e
    return best
