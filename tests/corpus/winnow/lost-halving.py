# expect: no-demotion, never-halts
# The halving goes to a copy.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w, k, old = np.ones(d), 0, -1
    while old != k:
        old = k
        for x, t in zip(X, y):
            if (w @ x >= d) != (t > 0):
                k += 1
                if t > 0:
                    w *= 1 + x
                else:
                    active = w[x == 1]
                    active /= 2
    return w, k
