# expect: updates-from-pocket
# Every candidate is one step from the pocket.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    for _ in range(max_updates):
        bad = np.flatnonzero(y * (X @ w) <= 0)
        if len(bad) == 0:
            break
        n = rng.choice(bad)
        new = w + y[n] * X[n]
        if np.sum(y * (X @ new) <= 0) < len(bad):
            w = new
    return w
