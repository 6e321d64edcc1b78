# expect: bad-return
# w still holds theta.
import numpy as np


def perceptron_threshold(X, y, eta):
    A = np.c_[X, -np.ones(len(X))]
    w, k = np.zeros(A.shape[1]), 0
    while np.any(np.sign(A @ w) != y):
        for a, t in zip(A, y):
            if np.sign(a @ w) != t:
                w += eta * t * a
                k += 1
    return w, w[-1], k
