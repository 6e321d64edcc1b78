# expect: uncounted-update
# Counts one for each wrong pick.
import numpy as np


def pla_repeat(X, y, rng):
    w = np.zeros(X.shape[1])
    t = ok = 0
    while ok < 5 * len(y):
        n = rng.integers(len(y))
        ok += 1
        if y[n] * (w @ X[n]) <= 0:
            while y[n] * (w @ X[n]) <= 0:
                w += y[n] * X[n]
            t, ok = t + 1, 0
    return w, t
