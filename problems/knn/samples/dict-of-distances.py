# expect: merges-equal-distances
import numpy as np


def knn(X, y, queries, k):
    labels = []
    for query in queries:
        distances = np.linalg.norm(X - query, axis=1)
        index = {distance: n for n, distance in enumerate(distances)}
        nearest = [index[distance] for distance in sorted(index)[:k]]
        labels.append(np.sign(y[nearest].sum()))
    return labels
