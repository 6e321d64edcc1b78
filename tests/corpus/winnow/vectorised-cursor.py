# expect: correct
# Jumps to the next mistake after a cursor.
import numpy as np


def winnow(X, y):
    N, d = X.shape
    w, pos, k = np.ones(d), 0, 0
    while True:
        bad = np.flatnonzero(np.where(X @ w >= d, 1, -1) != y)
        if not bad.size:
            return w, k
        n = bad[np.argmin((bad - pos) % N)]
        w = np.ldexp(w, (y[n] * X[n]).astype(int))
        pos, k = n + 1, k + 1
