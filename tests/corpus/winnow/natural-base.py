# expect: scaled-update
# Multiplies by e instead of 2.
import numpy as np


def winnow(X, y, eta=1.0):
    d = X.shape[1]
    w = np.ones(d)
    k = 0
    while True:
        k0 = k
        for x, t in zip(X, y):
            if (1 if w @ x >= d else -1) != t:
                w *= np.exp(eta * t * x)
                k += 1
        if k == k0:
            return w, k
