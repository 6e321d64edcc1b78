# expect: wrong-distance
# Standardises the features first.
import numpy as np


def knn(X, y, queries, k):
    mu, sd = X.mean(0), X.std(0) + 1e-12
    A, Q = (X - mu) / sd, (queries - mu) / sd
    return np.sign(y[np.linalg.norm(Q[:, None] - A, axis=2).argsort(1)[:, :k]].sum(1))
