"""k-NN and trees accept just the answers that some valid tie-break gives."""

import itertools

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import DecisionTreeClassifier

from grader.content import PROBLEMS
from grader.judge.checks.packages import module_of
from reference.neighbours import knn
from reference.trees import best_splits, decision_tree, gini

NEIGHBOURS = module_of(PROBLEMS / "knn", "algorithm").Neighbours()
TREE = module_of(PROBLEMS / "decision-tree", "algorithm").Tree()


def crowded(rng, n, queries):
    """So few values that distances and impurities tie, and rows repeat."""
    X = rng.integers(-1, 2, (n, 2)) * 2.0
    return X, rng.choice([1.0, -1.0], n), rng.integers(-2, 3, (queries, 2)) * 1.0


def accepted(rule, *args):
    answers = itertools.product([-1.0, 0.0, 1.0], repeat=len(args[2]))
    return {answer for answer in answers if rule.odds(np.array(answer), *args)}


@pytest.mark.parametrize("seed", range(20))
def test_scikit_learn_and_the_reference_are_accepted(seed):
    rng = np.random.default_rng(seed)
    X, y, queries = crowded(rng, 30, 20)
    X += rng.integers(-2, 3, X.shape) / 4 * (seed % 2)
    k, depth = 1 + 2 * (seed % 4), 1 + seed % 5
    search = KNeighborsClassifier(k, algorithm=["brute", "kd_tree", "ball_tree"][seed % 3])
    tree = DecisionTreeClassifier(max_depth=depth, random_state=seed)
    for labels in search.fit(X, y).predict(queries), knn(X, y, queries, k):
        assert NEIGHBOURS.odds(labels, X, y, queries, k)
    for labels in tree.fit(X, y).predict(queries), decision_tree(X, y, queries, depth):
        assert TREE.odds(labels, X, y, queries, depth)


def every_vote(X, y, query, k):
    distances = np.sum((X - query) ** 2, axis=1)
    groups = map(list, itertools.combinations(range(len(y)), k))
    return {np.sign(y[g].sum()) for g in groups if sorted(distances[g]) == sorted(distances)[:k]}


@pytest.mark.parametrize("seed", range(30))
def test_knn_accepts_every_ranking_and_nothing_else(seed):
    X, y, queries = crowded(np.random.default_rng(seed), 7, 2)
    X[:2] = queries[0] = 0
    k = 1 + 2 * (seed % 3)
    votes = (every_vote(X, y, query, k) for query in queries)
    assert accepted(NEIGHBOURS, X, y, queries, k) == set(itertools.product(*votes))


def every_tree(X, y, queries, depth):
    """The labels that each valid tree gives to all of the queries."""
    leaves = {(label,) * len(queries) for label in (-1.0, 1.0) if label * y.sum() >= 0}
    splits = best_splits(X, y) if depth and gini(y) else []
    found = set() if splits else leaves
    for feature, middle in splits:
        low = X[:, feature] <= middle
        if sum(len(side) * gini(side) for side in (y[low], y[~low])) == len(y) * gini(y):
            found |= leaves
        below, above = (every_tree(X[side], y[side], queries, depth - 1) for side in (low, ~low))
        for threshold in np.arange(X[low, feature].max(), X[~low, feature].min()):
            asked = queries[:, feature] <= threshold
            found |= {tuple(np.where(asked, a, b)) for a in below for b in above}
    return found


@pytest.mark.parametrize("seed", range(30))
def test_the_tree_accepts_every_tie_break_and_nothing_else(seed):
    args = *crowded(np.random.default_rng(seed), 6, 3), 1 + seed % 3
    assert accepted(TREE, *args) == every_tree(*args)
