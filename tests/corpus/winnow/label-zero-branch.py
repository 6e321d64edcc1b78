# expect: no-demotion
# The demotion tests for label 0, so it never runs.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w = np.ones(d)
    k = 0
    while True:
        k0 = k
        for x, t in zip(X, y):
            p = int(w @ x > d)
            if p == 0 and t == 1:
                w[x == 1] *= 2
                k += 1
            elif p == 1 and t == 0:
                w[x == 1] /= 2
                k += 1
        if k == k0:
            return w, k
