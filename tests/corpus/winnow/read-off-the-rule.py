# expect: not-this-algorithm
# Builds the disjunction by elimination.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    useful = X[y < 0].sum(axis=0) == 0
    return np.where(useful, 2.0 * d, 0.5), int(useful.sum())
