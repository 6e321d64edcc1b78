# expect: wrong-distance
import numpy as np


def knn(X, y, queries, k):
    labels = []
    for query in queries:
        distances = np.linalg.norm(X - query, 1, axis=1)
        nearest = np.argsort(distances)[:k]
        labels.append(np.sign(y[nearest].sum()))
    return labels
