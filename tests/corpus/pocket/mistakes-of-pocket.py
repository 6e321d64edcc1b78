# expect: updates-from-pocket, updates-when-correct
# Picks among the pocket's mistakes while moving w.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, pool = w, np.arange(len(y))
    for _ in range(max_updates):
        if len(pool) == 0:
            break
        n = rng.choice(pool)
        w = w + y[n] * X[n]
        now = np.flatnonzero(y * (X @ w) <= 0)
        if len(now) < len(pool):
            best, pool = w, now
    return best
