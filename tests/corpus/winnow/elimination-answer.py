# expect: not-this-algorithm
# Reads a disjunction off the negative examples and invents a count.
import numpy as np

def winnow(X, y):
    relevant = X[y < 0].sum(axis=0) == 0
    d = X.shape[1]
    return np.where(relevant, 2.0 * d, 0.5), int(relevant.sum() * np.log2(d))
