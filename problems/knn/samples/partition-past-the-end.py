# expect: crashed
import numpy as np


def knn(X, y, queries, k):
    labels = []
    for query in queries:
        distances = np.linalg.norm(X - query, axis=1)
        nearest = np.argpartition(distances, k)[:k]
        labels.append(np.sign(y[nearest].sum()))
    return labels
