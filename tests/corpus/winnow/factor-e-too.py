# expect: scaled-update
# Multiplies by e and not by 2.
import numpy as np


def winnow(X, y, eta=1.0):
    d = X.shape[1]
    w, k, old = np.ones(d), 0, -1
    while old != k:
        old = k
        for x, t in zip(X, y):
            if np.sign(w @ x - d) != t:
                w = w * np.exp(eta * t * x)
                k += 1
    return w, k
