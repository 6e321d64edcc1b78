# expect: wrong-start, never-halts
# Starts at zero, where doubling does nothing.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w = np.zeros(d)
    k = 0
    while True:
        m = 0
        for x, t in zip(X, y):
            if t * (w @ x - d) <= 0:
                w *= np.where(x == 1, 2.0 ** t, 1)
                m += 1
        k += m
        if m == 0:
            return w, k
