# expect: wrong-side
# Trains with <= but routes the queries with <.
import numpy as np


def mass(t):
    return len(t) * (1 - t.mean() ** 2)

def decision_tree(X, y, queries, max_depth):
    out = np.full(len(queries), 1 if y.sum() > 0 else -1)
    if max_depth == 0 or mass(y) == 0:
        return out
    cuts = [(mass(y[X[:, j] <= s]) + mass(y[X[:, j] > s]), j, s)
            for j in range(X.shape[1]) for s in np.unique(X[:, j])[:-1]]
    if cuts:
        _, j, s = min(cuts)
        m, q = X[:, j] <= s, queries[:, j] < s
        out[q] = decision_tree(X[m], y[m], queries[q], max_depth - 1)
        out[~q] = decision_tree(X[~m], y[~m], queries[~q], max_depth - 1)
    return out
