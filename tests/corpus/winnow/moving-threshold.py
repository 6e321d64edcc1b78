# expect: wrong-threshold
# The threshold is learned.
import numpy as np


def winnow(X, y):
    theta = X.shape[1]
    w, k, old = np.ones(theta), 0, -1
    while old != k:
        old = k
        for x, t in zip(X, y):
            if t * (w @ x - theta) <= 0:
                w *= 2.0 ** (t * x)
                theta /= 2.0 ** t
                k += 1
    return w, k
