# expect: skips-nearest
import numpy as np


def knn(X, y, queries, k):
    labels = []
    for query in queries:
        distances = np.linalg.norm(X - query, axis=1)
        nearest = np.argsort(distances)[1 : k + 1]
        labels.append(np.sign(y[nearest].sum()))
    return labels
