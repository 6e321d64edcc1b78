# expect: uncounted-update
# Demotions are not counted.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w, k = np.ones(d), 0
    while ((X @ w > d) != (y > 0)).any():
        for x, t in zip(X, y):
            if t > 0 and x @ w <= d:
                w *= 1 + x
                k += 1
            elif t < 0 and x @ w > d:
                w /= 1 + x
    return w, k
