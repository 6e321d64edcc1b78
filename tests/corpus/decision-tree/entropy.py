# expect: wrong-impurity
# Splits by entropy.
import numpy as np


def impurity(t):
    p = np.unique(t, return_counts=True)[1] / len(t)
    return -(p * np.log2(p)).sum() * len(t)

def decision_tree(X, y, queries, max_depth):
    out = np.full(len(queries), 1 if y.sum() > 0 else -1)
    if max_depth == 0 or len(set(y)) == 1:
        return out
    cuts = [(impurity(y[X[:, j] <= s]) + impurity(y[X[:, j] > s]), j, s)
            for j in range(X.shape[1]) for s in np.unique(X[:, j])[:-1]]
    if cuts:
        _, j, s = min(cuts)
        for m, q in ((X[:, j] <= s, queries[:, j] <= s), (X[:, j] > s, queries[:, j] > s)):
            out[q] = decision_tree(X[m], y[m], queries[q], max_depth - 1)
    return out
