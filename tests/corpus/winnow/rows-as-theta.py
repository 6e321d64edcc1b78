# expect: wrong-threshold
# Threshold N.
import numpy as np


def winnow(X, y):
    theta = len(X)
    w = np.ones(len(X[0]))
    k = ok = i = 0
    while ok < len(X):
        x, t = X[i % len(X)], y[i % len(X)]
        i += 1
        ok += 1
        if np.sign(w @ x - theta) != t:
            w *= 2.0 ** (t * x)
            k, ok = k + 1, 0
    return w, k
