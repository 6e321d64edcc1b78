# expect: wrong-start
# Starts from 1 / d.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w, k = np.full(d, 1 / d), 0
    while (y * (X @ w - d) <= 0).any():
        for x, t in zip(X, y):
            if t * (x @ w - d) <= 0:
                w *= 2.0 ** (t * x)
                k += 1
    return w, k
