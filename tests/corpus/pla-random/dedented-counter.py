# expect: counts-visits
# The counter runs on every pick.
import numpy as np


def pla_random(X, y, rng):
    w = np.zeros((X.shape[1], 1))
    updates = ok = 0
    while ok < 5 * len(y):
        i = rng.integers(len(y))
        if y[i] * (X[i] @ w)[0] > 0:
            ok += 1
        else:
            w += y[i] * X[i][:, None]
            ok = 0
        updates += 1
    return w, updates
