# expect: keeps-worse-weights, stale-error
# The pocket's error is never refreshed.
import numpy as np


def pocket(X, y, max_updates, rng):
    miss = lambda v: np.flatnonzero((X @ v > 0) != (y > 0))
    w = best = np.zeros(X.shape[1])
    low = len(miss(w))
    for _ in range(max_updates):
        if len(miss(w)) == 0:
            break
        n = rng.choice(miss(w))
        w = w + y[n] * X[n]
        if len(miss(w)) < low:
            best = w
    return best
