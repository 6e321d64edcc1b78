# expect: scaled-update, never-halts
# Integer weights round a half down to zero.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w, k, old = np.full(d, 1), 0, -1
    while old != k:
        old = k
        for x, t in zip(X == 1, y):
            if t * (w[x].sum() - d) <= 0:
                w[x] = w[x] * 2 if t > 0 else w[x] / 2
                k += 1
    return w, k
