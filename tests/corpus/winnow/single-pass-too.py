# expect: stops-early
# One pass only.
import numpy as np


def winnow(X, y):
    w, k = np.ones(X.shape[1]), 0
    for x, t in zip(X, y):
        if (w.dot(x) >= w.size) != (t == 1):
            w[x.nonzero()] *= 2.0 ** t
            k += 1
    return w, k
