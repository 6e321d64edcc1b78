# expect: stops-early, count-off-by-one
# Scores before updating, so the last w is never considered.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = None, np.inf
    for _ in range(max_updates):
        bad = np.flatnonzero(np.where(X @ w > 0, 1, -1) != y)
        if len(bad) < low:
            best, low = w.copy(), len(bad)
        if low == 0:
            break
        n = rng.choice(bad)
        w += y[n] * X[n]
    return best
