# expect: correct
# np.matrix column; rewrites y to 0/1 in place.
import numpy as np


def winnow(X, y):
    y[y < 0] = 0
    M = np.matrix(X)
    N, d = M.shape
    w, k, old = np.matrix(np.ones((d, 1))), 0, -1
    while old < k:
        old = k
        for n in range(N):
            diff = int(y[n]) - int((M[n] * w).item() > d)
            if diff:
                w = np.multiply(w, np.power(2.0, diff * M[n].T))
                k += 1
    return w, k
