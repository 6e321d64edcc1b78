# expect: correct
# Squared distances and argpartition.
import numpy as np


def knn(X, y, queries, k):
    D = ((queries[:, None] - X[None]) ** 2).sum(-1)
    return np.sign(y[np.argpartition(D, k - 1, axis=1)[:, :k]].sum(1))
