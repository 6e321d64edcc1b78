# expect: feature-used-once
# A feature cannot be used twice on a path.
import numpy as np


def mass(t):
    return len(t) * (1 - t.mean() ** 2)

def id3(A, b, features, depth):
    cuts = [(mass(b[A[:, j] < s]) + mass(b[A[:, j] >= s]), j, s) for j in features for s in np.unique(A[:, j])[1:]]
    if not depth or not cuts or mass(b) == 0:
        return lambda q: 1 if b.sum() > 0 else -1
    _, j, s = min(cuts)
    m = A[:, j] < s
    lo, hi = id3(A[m], b[m], features - {j}, depth - 1), id3(A[~m], b[~m], features - {j}, depth - 1)
    return lambda q: lo(q) if q[j] < s else hi(q)

def decision_tree(X, y, queries, max_depth):
    tree = id3(X, y, set(range(X.shape[1])), max_depth)
    return [tree(q) for q in queries]
