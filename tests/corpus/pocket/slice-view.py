# expect: returns-last-weights
# w[:] is a view of the array.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = w[:], len(y) + 1
    for _ in range(max_updates):
        bad = np.flatnonzero(y * (X @ w) <= 0)
        if len(bad) == 0:
            break
        n = rng.choice(bad)
        w += y[n] * X[n]
        e = np.sum(y * (X @ w) <= 0)
        if e < low:
            best, low = w[:], e
    return best
