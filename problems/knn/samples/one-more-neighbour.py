# expect: wrong-k
import numpy as np


def knn(X, y, queries, k):
    labels = []
    for query in queries:
        distances = np.linalg.norm(X - query, axis=1)
        nearest = np.argsort(distances)[: k + 1]
        labels.append(np.sign(y[nearest].sum()))
    return labels
