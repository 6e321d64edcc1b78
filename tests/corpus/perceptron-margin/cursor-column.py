# expect: correct
# Vectorised with a cursor; column w.
import numpy as np


def perceptron_margin(X, y, gamma, eta):
    w = np.zeros((X.shape[1], 1))
    at = k = 0
    while len(low := np.flatnonzero(y * (X @ w)[:, 0] < gamma)):
        n = low[np.argmin((low - at) % len(y))]
        w += eta * y[n] * X[n, :, None]
        at, k = n + 1, k + 1
    return w, k
