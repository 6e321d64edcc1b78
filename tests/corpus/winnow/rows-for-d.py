# expect: wrong-threshold
# The threshold is N.
import numpy as np


def winnow(X, y):
    theta = len(X)
    w, k, old = np.ones(len(X[0])), 0, -1
    while old != k:
        old = k
        for x, t in zip(X, y):
            if t * (w @ x - theta) <= 0:
                w *= np.where(x == 1, 2.0 ** t, 1)
                k += 1
    return w, k
