"""A decision tree of threshold splits, grown greedily. X has no x0."""

import itertools
from fractions import Fraction

import numpy as np

from reference.scoring import Floats, majority


def decision_tree(X: Floats, y: Floats, queries: Floats, max_depth: int) -> Floats:
    """The label of each query. A query exactly on a threshold goes with the smaller values."""
    splits = best_splits(X, y) if max_depth > 0 and gini(y) > 0 else []
    if not splits:
        return np.full(len(queries), majority(y))
    feature, threshold = splits[0]
    low, asked_low = X[:, feature] <= threshold, queries[:, feature] <= threshold
    labels = np.empty(len(queries))
    for side, asked in (low, asked_low), (~low, ~asked_low):
        labels[asked] = decision_tree(X[side], y[side], queries[asked], max_depth - 1)
    return labels


def best_splits(X: Floats, y: Floats) -> list[tuple[int, float]]:
    """Every feature and threshold that leaves the least impurity, weighted by the sides' sizes."""
    impurity = {}
    for feature, column in enumerate(X.T):
        for below, above in itertools.pairwise(np.unique(column)):
            sides = y[column <= below], y[column > below]
            impurity[feature, float(below + above) / 2] = sum(len(s) * gini(s) for s in sides)
    least = min(impurity.values(), default=0)
    return [split for split, left in impurity.items() if left == least]


def gini(y: Floats) -> Fraction:
    """The chance that two random labels differ. It is exact, so that equal splits tie."""
    counts = np.unique_counts(y).counts
    return 1 - Fraction(int(counts @ counts), len(y) ** 2)
