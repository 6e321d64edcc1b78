# expect: never-halts
# Rejection sampling with no exit once w is perfect.
import numpy as np
import random

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low, t = w, len(y) + 1, 0
    while t < max_updates:
        n = random.randrange(len(y))
        if y[n] * (X[n] @ w) <= 0:
            w = w + y[n] * X[n]
            t += 1
            e = sum(y * (X @ w) <= 0)
            if e < low:
                best, low = w, e
    return best
