# expect: skips-examples, skips-nearest
# Leaves out an example that equals the query.
import numpy as np


def knn(X, y, queries, k):
    out = []
    for q in queries:
        d = np.linalg.norm(X - q, axis=1)
        near = [i for i in np.argsort(d) if d[i] > 0][:k]
        out.append(1 if y[near].sum() > 0 else -1)
    return out
