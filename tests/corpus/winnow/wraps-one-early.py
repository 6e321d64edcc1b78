# expect: skips-examples
# The index wraps before the last row.
import numpy as np

def winnow(X, y):
    N, d = X.shape
    w = np.ones(d)
    i = good = updates = 0
    while good < N:
        good += 1
        if (w @ X[i] > d) != (y[i] > 0):
            w[X[i] > 0] *= 2.0 ** y[i]
            good, updates = 0, updates + 1
        i += 1
        if i >= N - 1:
            i = 0
    return w, updates
