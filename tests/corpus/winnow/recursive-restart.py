# expect: restarts-scan
# Recurses from the first row after every update.
import numpy as np


def winnow(X, y, w=None, updates=0):
    if w is None:
        w = np.ones(X.shape[1])
    for x, t in zip(X, y):
        if t * (w @ x - X.shape[1]) <= 0:
            return winnow(X, y, w * 2.0 ** (t * x), updates + 1)
    return w, updates
