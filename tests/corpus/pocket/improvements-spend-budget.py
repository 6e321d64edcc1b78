# expect: budget-overshoot, uncounted-update, never-halts
# Only improvements count towards the budget.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    low, t = len(y), 0
    while t < max_updates and low > 0:
        n = rng.choice(np.flatnonzero(y * (X @ w) <= 0))
        w = w + y[n] * X[n]
        e = np.sum(y * (X @ w) <= 0)
        if e < low:
            best, low = w, e
            t += 1
    return best
