# expect: unweighted-impurity
# The two sides' impurities are added without weights.
import numpy as np


def gini(t):
    p = np.mean(t == 1)
    return 2 * p * (1 - p)

def decision_tree(X, y, queries, max_depth):
    def build(A, b, depth):
        cuts = [(j, s) for j in range(A.shape[1]) for s in np.unique(A[:, j])[1:]]
        if depth == max_depth or gini(b) == 0 or not cuts:
            return lambda q: 1 if b.sum() > 0 else -1
        j, s = min(cuts, key=lambda c: gini(b[A[:, c[0]] < c[1]]) + gini(b[A[:, c[0]] >= c[1]]))
        m = A[:, j] < s
        lo, hi = build(A[m], b[m], depth + 1), build(A[~m], b[~m], depth + 1)
        return lambda q: lo(q) if q[j] < s else hi(q)
    return list(map(build(X, y, 0), queries))
