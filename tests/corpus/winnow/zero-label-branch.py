# expect: no-demotion
# Tests for label 0, so negatives are never handled.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w, k, old = np.ones(d), 0, -1
    while old != k:
        old = k
        for x, t in zip(X, y):
            p = int(w @ x > d)
            if t == 1 and p == 0:
                w[x == 1] *= 2
                k += 1
            elif t == 0 and p == 1:
                w[x == 1] /= 2
                k += 1
    return w, k
