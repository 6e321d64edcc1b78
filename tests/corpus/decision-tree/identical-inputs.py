# expect: crashed
# min() of nothing when equal inputs carry both labels.
import numpy as np


def mass(t):
    return len(t) * (1 - t.mean() ** 2)

def build(A, b, depth):
    if not depth or mass(b) == 0:
        return lambda q: 1 if b.sum() > 0 else -1
    _, j, s = min((mass(b[A[:, j] < s]) + mass(b[A[:, j] >= s]), j, s)
                  for j in range(A.shape[1]) for s in np.unique(A[:, j])[1:])
    m = A[:, j] < s
    lo, hi = build(A[m], b[m], depth - 1), build(A[~m], b[~m], depth - 1)
    return lambda q: lo(q) if q[j] < s else hi(q)

def decision_tree(X, y, queries, max_depth):
    return list(map(build(X, y, max_depth), queries))
