# expect: weighted-vote
# Votes are weighted by inverse distance.
import numpy as np


def knn(X, y, queries, k):
    out = []
    for q in queries:
        d = np.linalg.norm(X - q, axis=1)
        i = d.argsort()[:k]
        out.append(1 if (y[i] / (d[i] + 1e-9)).sum() > 0 else -1)
    return np.array(out)
