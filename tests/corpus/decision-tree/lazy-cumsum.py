# expect: correct
# Builds no tree: follows each query down, with cumulative sums.
import numpy as np


def split(X, y):
    best = None
    n = np.arange(1, len(y))
    for j in range(X.shape[1]):
        o = X[:, j].argsort()
        v, c = X[o, j], np.cumsum(y[o])[:-1]
        score = np.where(v[1:] > v[:-1], c ** 2 / n + (y.sum() - c) ** 2 / (len(y) - n), -1)
        i = score.argmax()
        if score[i] >= 0 and (best is None or score[i] > best[0]):
            best = score[i], j, 0.75 * v[i] + 0.25 * v[i + 1]
    return best

def decision_tree(X, y, queries, max_depth):
    out = []
    for q in queries:
        A, b = X, y
        for _ in range(max_depth):
            if abs(b.sum()) == len(b) or (s := split(A, b)) is None:
                break
            keep = (A[:, s[1]] < s[2]) == (q[s[1]] < s[2])
            A, b = A[keep], b[keep]
        out.append(1 if b.mean() > 0 else -1)
    return out
