# expect: scaled-update, never-halts
# Demotion sets the weights to zero.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w, k = np.ones(d), 0
    while np.any((X @ w > d) != (y > 0)):
        for x, t in zip(X, y):
            if (x @ w > d) != (t > 0):
                w *= 1 + t * x
                k += 1
    return w, k
