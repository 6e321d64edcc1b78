import itertools

import numpy as np
import pytest
from sklearn.linear_model import Perceptron
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import DecisionTreeClassifier

from reference import generators, perceptrons, pla
from reference.margin import max_margin
from reference.neighbours import knn
from reference.pocket import pocket
from reference.scoring import error_rate, with_x0
from reference.trees import best_splits, decision_tree
from reference.winnow import mistake_bound, winnow, winnow_threshold

SEEDS = range(12)
SIGN0 = ["-1", "+1", "mistake", "coin"]

# The six emails of Mining of Massive Datasets, section 12.2.
EMAILS = np.array(
    [list(row) for row in ["11011", "00110", "01100", "10010", "10101", "10110"]], dtype=float
)
SPAM = np.array([1.0, -1, 1, -1, 1, -1])


def separable(seed, n=30, d=3):
    X, y = generators.separable(n, d, np.random.default_rng(seed))
    return with_x0(X), y


def test_the_books_perceptron():
    w, updates = pla.pla_cyclic(0.5 * EMAILS, SPAM, sign0="mistake")
    assert (w.tolist(), updates) == ([0, 1, 0, -0.5, 0.5], 4)


@pytest.mark.parametrize(
    ("sign0", "weights", "count"),
    [
        ("mistake", [1, 8, 2, 0.5, 4], 6),
        ("+1", [1, 4, 1, 0.5, 4], 5),
        ("no-update", [2, 4, 2, 1, 4], 4),
    ],
)
def test_the_books_winnow(sign0, weights, count):
    w, updates = winnow(EMAILS, SPAM, sign0=sign0)
    assert (w.tolist(), updates) == (weights, count)


def test_the_books_winnow_with_a_learned_threshold():
    w, theta, updates = winnow_threshold(EMAILS, SPAM)
    assert (w.tolist(), theta, updates) == ([0.5, 2, 1, 0.25, 1], 2, 3)


@pytest.mark.parametrize(
    ("sign0", "rate"), [("-1", 0.75), ("+1", 0.25), ("mistake", 1), ("coin", 0.5)]
)
def test_the_error_rate_follows_sign0(sign0, rate):
    assert error_rate([0], np.ones((4, 1)), np.array([1, 1, 1, -1]), sign0) == rate


@pytest.mark.parametrize("seed", SEEDS)
def test_cyclic_pla_is_scikit_learns_perceptron(seed):
    X, y = separable(seed)
    w, updates = pla.pla_cyclic(X, y, sign0="mistake")
    fit = Perceptron(shuffle=False, tol=None, max_iter=updates).fit(X[:, 1:], y)
    assert w == pytest.approx([*fit.intercept_, *fit.coef_[0]])

    w, theta, _ = perceptrons.perceptron_threshold(X[:, 1:], y, 0.25)
    fit = Perceptron(shuffle=False, tol=None, max_iter=updates, eta0=0.25).fit(X[:, 1:], y)
    assert [-theta, *w] == pytest.approx([*fit.intercept_, *fit.coef_[0]])


@pytest.mark.parametrize("sign0", SIGN0)
@pytest.mark.parametrize("rule", [pla.pla_shuffled, pla.pla_random, pla.pla_repeat])
def test_the_bound_holds_and_scaling_changes_no_count(rule, sign0):
    for seed in SEEDS:
        X, y = separable(seed)
        w, updates = rule(X, y, np.random.default_rng(seed), sign0=sign0)
        scaled, same = rule(4 * X, y, np.random.default_rng(seed), sign0=sign0)
        assert 0 < updates <= max_margin(X, y).bound
        assert (scaled.tolist(), same) == ((4 * w).tolist(), updates)


def test_orthonormal_points_attain_the_bound():
    X, y = np.eye(7), np.resize([1.0, -1.0], 7)
    assert pla.pla_cyclic(X, y, sign0="mistake")[1] == pla.pla_bound(X, y, 3 * y)[2] == 7


@pytest.mark.parametrize("seed", SEEDS)
def test_the_norms_obey_both_facts_of_the_proof(seed):
    X, y = separable(seed)
    norms = pla.pla_norms(X, y, np.random.default_rng(seed))
    w, updates = pla.pla_random(X, y, np.random.default_rng(seed))
    margin = max_margin(X, y)
    assert (len(norms), norms[-1]) == (updates, np.linalg.norm(w))
    assert np.all(np.diff(norms**2, prepend=0) <= margin.R**2 + 1e-9)
    assert np.all(norms >= margin.rho * np.arange(1, updates + 1))


def test_updates_to_fix_is_the_fewest_that_work():
    for w0, w1, x1, y in itertools.product(range(-6, 7), range(-6, 7), range(3), (-1, 1)):
        w, x = np.array([w0, w1], dtype=float), np.array([1.0, x1])
        fewest = next(k for k in itertools.count() if y * (w + k * y * x) @ x > 0)
        assert pla.updates_to_fix(w, x, y) == fewest


@pytest.mark.parametrize("seed", SEEDS)
def test_a_larger_budget_changes_the_pocket_only_for_a_strictly_better_one(seed):
    X, y = generators.noisy(30, 2, np.random.default_rng(seed))
    X = with_x0(X)
    pockets = [pocket(X, y, budget, np.random.default_rng(seed)) for budget in range(1, 25)]
    for old, new in itertools.pairwise(pockets):
        assert (old == new).all() or error_rate(new, X, y, "-1") < error_rate(old, X, y, "-1")
    assert error_rate(pockets[-1], X, y, "-1") < error_rate([0, 0, 0], X, y, "-1")


def test_pocket_ends_early_on_separable_data():
    X, y = separable(0)
    assert error_rate(pocket(X, y, 10**12, np.random.default_rng(0)), X, y, "-1") == 0


@pytest.mark.parametrize("sign0", SIGN0)
def test_winnow_keeps_to_its_mistake_bound(sign0):
    for seed, (d, k) in itertools.product(range(4), [(8, 1), (64, 3), (256, 2)]):
        rng = np.random.default_rng(seed)
        X, y = generators.disjunction(100, d, k, rng)
        w, updates = winnow(X, y, sign0=sign0, rng=rng)
        assert updates <= mistake_bound(k, d)
        assert np.all(y * (X @ w - d) >= 0)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_thick_separator_needs_its_own_bound(seed):
    X, y = separable(seed, n=10)
    margin = max_margin(X, y)
    w, updates = perceptrons.perceptron_margin(X, y, 8, 0.25)
    assert np.min(y * (X @ w)) >= 8
    assert margin.bound < updates <= perceptrons.margin_bound(margin.R, margin.rho, 8, 0.25)


@pytest.mark.parametrize("seed", SEEDS)
def test_two_classes_are_binary_pla(seed):
    X, y = separable(seed)
    w, updates = pla.pla_cyclic(X, y, sign0="-1")
    W, same = perceptrons.perceptron_multiclass(X, (y + 1) / 2, 2)
    assert (W.tolist(), same) == ([(-w).tolist(), w.tolist()], updates)


def test_the_lowest_of_three_classes_wins_a_tie():
    W, updates = perceptrons.perceptron_multiclass(np.eye(3), np.array([0, 1, 2]), 3)
    assert (W.tolist(), updates) == ([[0, -1, -1], [0, 1, 0], [0, 0, 1]], 2)


@pytest.mark.parametrize(
    ("sign0", "weights", "predictions"),
    [("-1", [1, 1], [-1, -1, 1]), ("+1", [0, 1], [1, 1, -1]), ("mistake", [1, 2], [0, 0, 0])],
)
def test_the_online_perceptron_predicts_before_it_learns(sign0, weights, predictions):
    X, y = np.array([[1.0, 1], [1, -1], [1, 0]]), np.array([1.0, -1, 1])
    w, predicted = perceptrons.perceptron_online(X, y, sign0=sign0)
    assert (w.tolist(), predicted.tolist()) == (weights, predictions)


@pytest.mark.parametrize("seed", SEEDS)
def test_knn_agrees_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    (X, y), queries = generators.noisy(40, 3, rng, flip=0.3), rng.normal(size=(30, 3))
    k = seed + 1
    assert (knn(X, y, queries, k) == KNeighborsClassifier(k).fit(X, y).predict(queries)).all()


def test_trees_agree_with_scikit_learn_wherever_it_has_one_answer():
    compared = 0
    for seed in SEEDS:
        rng = np.random.default_rng(seed)
        (X, y), queries = generators.noisy(60, 2, rng, flip=0.3), rng.uniform(-1, 1, (30, 2))
        depth = seed % 3 + 1
        fits = [DecisionTreeClassifier(max_depth=depth, random_state=s).fit(X, y) for s in range(6)]
        if len({tuple(fit.predict(queries)) for fit in fits}) == 1:
            compared += 1
            assert (decision_tree(X, y, queries, depth) == fits[0].predict(queries)).all()
    assert compared >= 9


def test_a_tree_splits_even_when_no_split_helps_yet():
    X, y = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), np.array([-1.0, 1, 1, -1])
    assert best_splits(X, y) == [(0, 0.5), (1, 0.5)]
    assert decision_tree(X, y, X, 2).tolist() == y.tolist()
