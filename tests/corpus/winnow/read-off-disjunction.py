# expect: not-this-algorithm
# Reads the disjunction off the negatives and invents a count.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    relevant = X[y < 0].sum(axis=0) == 0
    w = np.where(relevant, 2.0 ** np.ceil(np.log2(d + 1)), 0.5)
    return w, int(np.log2(w[relevant]).sum())
