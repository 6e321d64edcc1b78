# expect: additive-update
# Adds y*x.
import numpy as np


def winnow(X, y):
    w = np.ones(X.shape[1])
    k = 0
    while np.any(y * (X @ w - len(w)) <= 0):
        for x, t in zip(X, y):
            if t * (x @ w - len(w)) <= 0:
                w += t * x
                k += 1
    return w, k
