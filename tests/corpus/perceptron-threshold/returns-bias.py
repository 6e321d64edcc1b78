# expect: wrong-update-sign, wrong-threshold
# Learns a bias through +1 and returns it as theta.
import numpy as np


def perceptron_threshold(X, y, eta):
    A = np.c_[X, np.ones(len(X))]
    v, k = np.zeros(A.shape[1]), 0
    while np.any(y * (A @ v) <= 0):
        for a, t in zip(A, y):
            if t * (a @ v) <= 0:
                v += eta * t * a
                k += 1
    return v[:-1], v[-1], k
