# expect: correct
import numpy as np


def knn(X, y, queries, k):
    X, Q = X.astype(np.float32), queries.astype(np.float32)
    squared = (Q**2).sum(1)[:, None] - 2 * Q @ X.T + (X**2).sum(1)
    nearest = np.argpartition(squared, k - 1, axis=1)[:, :k]
    return np.where(y[nearest].mean(axis=1, keepdims=True) > 0, 1, -1)
