# expect: correct
# Vectorised: jumps to the first mistake at or after a cursor; looks like a restart but is not.
import numpy as np


def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    pos = t = 0
    while True:
        bad = np.flatnonzero(np.where(X @ w > 0, 1, -1) != y)
        if bad.size == 0:
            return w, t
        n = bad[np.searchsorted(bad, pos) % bad.size]
        w = w + y[n] * X[n]
        pos, t = n + 1, t + 1
