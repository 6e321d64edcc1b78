"""k nearest neighbours. X has no x0."""

import numpy as np

from reference.scoring import Floats, majority


def knn(X: Floats, y: Floats, queries: Floats, k: int) -> Floats:
    """The majority label of each query's k nearest examples. Of two equally near, the earlier."""

    def predict(query: Floats) -> float:
        squared_distances = np.sum((X - query) ** 2, axis=1)
        return majority(y[np.argsort(squared_distances, kind="stable")[:k]])

    return np.array([predict(query) for query in queries])
