# expect: correct
# Vectorised: finds the next mistake after a cursor, wrapping round.
import numpy as np


def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    cursor = t = 0
    while True:
        bad = np.flatnonzero(y * (X @ w) <= 0)
        if bad.size == 0:
            return w, t
        n = bad[np.searchsorted(bad, cursor) % bad.size]
        w = w + y[n] * X[n]
        cursor = n + 1
        t += 1
