# expect: never-splits
import numpy as np


def impurity(y):
    p = np.mean(y > 0)
    return 1 - p**2 - (1 - p) ** 2


def best_split(X, y):
    best, least = None, np.inf
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in (values[:-1] + values[1:]) / 2:
            low = X[:, feature] <= threshold
            left = low.sum() * impurity(y[low]) + (~low).sum() * impurity(y[~low])
            if left > least:
                best, least = (feature, threshold), left
    return best


def decision_tree(X, y, queries, max_depth):
    split = best_split(X, y) if max_depth > 0 and impurity(y) > 0 else None
    if split is None:
        return np.full(len(queries), 1 if y.sum() > 0 else -1)
    feature, threshold = split
    low, asked = X[:, feature] <= threshold, queries[:, feature] <= threshold
    labels = np.empty(len(queries))
    labels[asked] = decision_tree(X[low], y[low], queries[asked], max_depth - 1)
    labels[~asked] = decision_tree(X[~low], y[~low], queries[~asked], max_depth - 1)
    return labels
