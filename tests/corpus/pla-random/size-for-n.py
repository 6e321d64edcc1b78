# expect: wrong-patience
# X.size makes the streak 5 N d.
import numpy as np


def pla_random(X, y, rng):
    w, s, k = np.zeros(X.shape[1]), 0, 0
    while s < 5 * X.size:
        n = rng.integers(len(X))
        if (X[n] @ w > 0) == (y[n] > 0):
            s += 1
        else:
            w += y[n] * X[n]
            s, k = 0, k + 1
    return w, k
