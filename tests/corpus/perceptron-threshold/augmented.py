# expect: correct
# Appends a column of -1.
import numpy as np


def perceptron_threshold(X, y, eta):
    A = np.hstack([X, -np.ones((len(X), 1))])
    v, k = np.zeros(A.shape[1]), 0
    while True:
        k0 = k
        for a, t in zip(A, y):
            if t * (a @ v) <= 0:
                v += eta * t * a
                k += 1
        if k == k0:
            return v[:-1], v[-1], k
