# expect: counts-passes, skips-examples
# Counts passes, and never visits row 0.
import numpy as np


def winnow(X, y):
    N, d = X.shape
    w, k, dirty = np.ones(d), 0, True
    while dirty:
        dirty = False
        k += 1
        for n in range(1, N):
            if np.sign(X[n] @ w - d) != y[n]:
                w *= 2.0 ** (y[n] * X[n])
                dirty = True
    return w, k
