# expect: weighted-vote
import numpy as np


def knn(X, y, queries, k):
    labels = []
    for query in queries:
        distances = np.linalg.norm(X - query, axis=1)
        nearest = np.argsort(distances)[:k]
        labels.append(np.sign(np.sum(y[nearest] / (distances[nearest] + 1e-9))))
    return labels
