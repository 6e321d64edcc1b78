# expect: wrong-patience
# Goes on until all of the data is right, whatever the streak.
import numpy as np


def pla_random(X, y, rng):
    w = np.zeros(X.shape[1])
    t = ok = 0
    while ok < 5 * len(y) or np.any(y * (X @ w) <= 0):
        i = rng.integers(len(y))
        ok += 1
        if y[i] * (X[i] @ w) <= 0:
            w += y[i] * X[i]
            t, ok = t + 1, 0
    return w, t
