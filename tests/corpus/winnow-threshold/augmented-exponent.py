# expect: correct
# Treats theta as the weight of an input of -1; a tie is a mistake.
import numpy as np


def winnow_threshold(X, y):
    A = np.c_[X, -np.ones(len(X))]
    v, k = np.ones(A.shape[1]), 0
    while True:
        k0 = k
        for a, t in zip(A, y):
            if t * (a @ v) <= 0:
                v *= 2.0 ** (t * a)
                k += 1
        if k == k0:
            return v[:-1], v[-1], k
