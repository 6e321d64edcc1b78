# expect: bias-not-updated, wrong-threshold
# The -1 input fails the x == 1 test, so theta never moves.
import numpy as np


def winnow_threshold(X, y):
    A = np.c_[X, -np.ones(len(X))]
    v, k = np.ones(A.shape[1]), 0
    while np.any(y * (A @ v) <= 0):
        for a, t in zip(A, y):
            if t * (a @ v) <= 0:
                v[a == 1] *= 2.0 ** t
                k += 1
    return v[:-1], v[-1], k
