# expect: correct
# Recurses on masks, carrying the queries; midpoints; always splits.
import numpy as np


def cost(t):
    return 2 * (t > 0).sum() * (t < 0).sum() / len(t)

def decision_tree(X, y, queries, max_depth):
    out = np.full(len(queries), 1 if y.sum() >= 0 else -1)
    if max_depth == 0 or len(set(y)) == 1:
        return out
    options = []
    for j in range(X.shape[1]):
        v = np.unique(X[:, j])
        for s in (v[1:] + v[:-1]) / 2:
            m = X[:, j] < s
            options.append((cost(y[m]) + cost(y[~m]), j, s))
    if options:
        _, j, s = min(options)
        m, q = X[:, j] < s, queries[:, j] < s
        out[q] = decision_tree(X[m], y[m], queries[q], max_depth - 1)
        out[~q] = decision_tree(X[~m], y[~m], queries[~q], max_depth - 1)
    return out
