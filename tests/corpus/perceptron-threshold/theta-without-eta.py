# expect: scaled-update
# Theta's step lacks eta.
import numpy as np


def perceptron_threshold(X, y, eta):
    w, theta, k, go = np.zeros(X.shape[1]), 0.0, 0, True
    while go:
        go = False
        for x, t in zip(X, y):
            if (1 if w @ x > theta else -1) != t:
                w += eta * t * x
                theta -= t
                k += 1
                go = True
    return w, theta, k
