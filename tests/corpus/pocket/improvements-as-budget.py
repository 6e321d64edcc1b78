# expect: budget-overshoot, uncounted-update, never-halts
# Only improvements use up the budget.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low, t = w, len(y) + 1, 0
    while t < max_updates and low:
        n = rng.choice(np.flatnonzero(y * (X @ w) <= 0))
        w = w + y[n] * X[n]
        e = np.sum(y * (X @ w) <= 0)
        if e < low:
            best, low = w, e
            t += 1
    return best
