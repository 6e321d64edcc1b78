# expect: stops-early
# Only the last row of a pass decides whether to go on.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w = np.ones(d)
    k, mistake = 0, True
    while mistake:
        for x, t in zip(X, y):
            mistake = (1 if w @ x > d else -1) != t
            if mistake:
                w *= 2.0 ** (t * x)
                k += 1
    return w, k
