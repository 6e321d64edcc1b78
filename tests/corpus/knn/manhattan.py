# expect: wrong-distance
# The root is taken before the sum: Manhattan distance.
import numpy as np


def knn(X, y, queries, k):
    return [np.sign(y[np.sqrt((X - q) ** 2).sum(1).argsort()[:k]].sum()) for q in queries]
