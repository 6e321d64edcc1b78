# expect: wrong-threshold, wrong-start
# Theta starts at d.
import numpy as np


def winnow_threshold(X, y):
    w, theta, k = np.ones(X.shape[1]), float(X.shape[1]), 0
    while np.any(y * (X @ w - theta) <= 0):
        for x, t in zip(X, y):
            if t * (x @ w - theta) <= 0:
                w *= 2.0 ** (t * x)
                theta /= 2.0 ** t
                k += 1
    return w, theta, k
