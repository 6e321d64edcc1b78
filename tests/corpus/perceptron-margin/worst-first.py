# expect: wrong-order
# Always updates on the smallest margin.
import numpy as np


def perceptron_margin(X, y, gamma, eta):
    w, k = np.zeros(X.shape[1]), 0
    while True:
        m = y * (X @ w)
        n = m.argmin()
        if m[n] >= gamma:
            return w, k
        w += eta * y[n] * X[n]
        k += 1
