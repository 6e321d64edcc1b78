# expect: restarts-scan, count-off-by-one
# The first mistake each time, and returns the loop number.
import numpy as np
import itertools

def winnow_threshold(X, y):
    w, theta = np.ones(X.shape[1]), 1.0
    for k in itertools.count(1):
        bad = np.flatnonzero(y * (X @ w - theta) <= 0)
        if bad.size == 0:
            return w, theta, k
        n = bad[0]
        w *= 2.0 ** (y[n] * X[n])
        theta /= 2.0 ** y[n]
