# expect: bad-return
# Returns (updates, w).
# share: other-interface
import numpy as np


def pla_cyclic(X, y):
    w, t, prev = np.zeros(X.shape[1]), 0, -1
    while t != prev:
        prev = t
        for x, s in zip(X, y):
            if s * (w @ x) <= 0:
                w, t = w + s * x, t + 1
    return t, w
