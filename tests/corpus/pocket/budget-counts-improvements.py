# expect: budget-overshoot, never-halts
# Only improvements use up the budget, so it can run for ever.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    bad = np.arange(len(y))
    low, used = len(bad), 0
    while used < max_updates and len(bad):
        n = rng.choice(bad)
        w = w + y[n] * X[n]
        bad = np.flatnonzero(y * (X @ w) <= 0)
        if len(bad) < low:
            best, low = w, len(bad)
            used += 1
    return best
