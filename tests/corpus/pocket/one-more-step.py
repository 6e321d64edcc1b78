# expect: budget-overshoot
# Makes max_updates + 1 updates.
import numpy as np


def pocket(X, y, max_updates, rng):
    miss = lambda v: np.flatnonzero((X @ v >= 0) != (y > 0))
    w = best = np.zeros(X.shape[1])
    t = 0
    while t <= max_updates and miss(w).size:
        n = np.random.choice(miss(w))
        w = w + y[n] * X[n]
        best = min(best, w, key=lambda v: miss(v).size)
        t += 1
    return best
