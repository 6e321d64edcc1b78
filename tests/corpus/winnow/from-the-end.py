# expect: picks-last-mistake, count-off-by-one
# Takes the last mistake, and counts the final check.
import numpy as np
import itertools


def winnow(X, y):
    d = X.shape[1]
    w = np.ones(d)
    for k in itertools.count(1):
        bad = np.flatnonzero((X @ w > d) != (y > 0))
        if not len(bad):
            return w, k
        w *= 2.0 ** (y[bad[-1]] * X[bad[-1]])
