# expect: budget-overshoot
# The loop test uses <=.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    bad = np.flatnonzero(y > 0)
    low, t = len(bad), 0
    while t <= max_updates and len(bad) > 0:
        n = rng.choice(bad)
        w = w + y[n] * X[n]
        bad = np.flatnonzero((X @ w > 0) != (y > 0))
        if len(bad) < low:
            best, low = w, len(bad)
        t += 1
    return best
