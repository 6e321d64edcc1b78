# expect: updates-inactive-features, never-halts
# Scales every weight.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w, k, old = np.ones(d), 0, -1
    while old != k:
        old = k
        for x, t in zip(X, y):
            if (w @ x > d) != (t > 0):
                w = w * 2 if t > 0 else w / 2
                k += 1
    return w, k
