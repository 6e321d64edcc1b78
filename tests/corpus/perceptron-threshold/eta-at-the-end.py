# expect: correct
# Runs with steps of 1 and scales by eta at the end.
import numpy as np


def perceptron_threshold(X, y, eta):
    w, th = np.zeros(X.shape[1]), 0
    i = ok = k = 0
    while ok < len(y):
        ok += 1
        if (X[i] @ w > th) != (y[i] > 0):
            w, th = w + y[i] * X[i], th - y[i]
            k, ok = k + 1, 0
        i = (i + 1) % len(y)
    return eta * w, eta * th, k
