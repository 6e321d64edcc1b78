# expect: replaces-on-tie
# An equally good w replaces the pocket.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    by_error = {}
    bad = np.arange(len(y))
    for _ in range(max_updates):
        n = rng.choice(bad)
        w = w + y[n] * X[n]
        bad = np.flatnonzero(y * (X @ w) <= 0)
        by_error[len(bad)] = w
        if len(bad) == 0:
            break
    return by_error[min(by_error)]
