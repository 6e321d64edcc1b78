# expect: stops-early, count-off-by-one
# The last update is never compared with the pocket.
import numpy as np


def pocket(X, y, max_updates, rng):
    w, low = np.zeros(X.shape[1]), np.inf
    for _ in range(max_updates):
        bad = np.flatnonzero((X @ w > 0) != (y > 0))
        if len(bad) < low:
            best, low = w.copy(), len(bad)
        if low == 0:
            break
        n = rng.choice(bad)
        w += y[n] * X[n]
    return best
