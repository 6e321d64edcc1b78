# expect: unnamed
# Everything as near as the kth votes.
import numpy as np


def knn(X, y, queries, k):
    D = ((queries[:, None] - X) ** 2).sum(2)
    inside = D <= np.sort(D, axis=1)[:, [k - 1]]
    return np.where(inside @ y > 0, 1, -1)
