import numpy as np

def gini(y): p = np.mean(y > 0); return 1-p*p-(1-p)**2
def grow(X, y, d):
    leaf = 1 if y.sum() >= 0 else -1
    if d == 0 or len(set(y)) == 1: return leaf
    best = None
    for j in range(min(10, X.shape[1])):
        v = np.unique(X[:, j])
        for t in (v[1:]+v[:-1])/2:
            m = X[:, j] < t; g = m.sum()*gini(y[m]) + (~m).sum()*gini(y[~m])
            if best is None or g < best[0]: best = g, j, t, m
    if best is None: return leaf
    g, j, t, m = best
    return j, t, grow(X[m], y[m], d-1), grow(X[~m], y[~m], d-1)
def decision_tree(X, y, queries, max_depth):
    T = grow(X, y, max_depth); out = []
    for q in queries:
        n = T
        while isinstance(n, tuple): n = n[2] if q[n[0]] < n[1] else n[3]
        out.append(n)
    return out
