# expect: uncounted-update
# Demotions are not counted.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w = np.ones(d)
    k, dirty = 0, True
    while dirty:
        dirty = False
        for x, t in zip(X == 1, y):
            s = w[x].sum()
            if t > 0 and s <= d:
                w[x] *= 2
                k += 1
                dirty = True
            if t < 0 and s >= d:
                w[x] /= 2
                dirty = True
    return w, k
