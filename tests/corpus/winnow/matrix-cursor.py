# expect: correct
# np.matrix; jumps to the next mistake after a cursor.
import numpy as np


def winnow(X, y):
    M = np.matrix(X)
    d = M.shape[1]
    w = np.matrix(np.ones((d, 1)))
    at = k = 0
    while True:
        bad = np.flatnonzero(np.where((M * w).A1 > d, 1, -1) != y)
        if len(bad) == 0:
            return w, k
        later = bad[bad >= at]
        n = later[0] if len(later) else bad[0]
        w = np.multiply(w, np.power(2.0, y[n] * M[n].T))
        at, k = n + 1, k + 1
