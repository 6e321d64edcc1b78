"""Every key that can be computed is derived here from the reference."""

import itertools
import re

import numpy as np
import pytest

from grader.questions.arithmetic import evaluate
from grader.questions.formula import Formula
from grader.questions.number import Number
from reference.generators import separable
from reference.margin import max_margin
from reference.neighbours import knn
from reference.perceptrons import perceptron_margin, perceptron_multiclass, perceptron_threshold
from reference.pla import cyclic_walk, pla_bound, pla_cyclic, updates_to_fix
from reference.scoring import error_rate, is_mistake, with_x0
from reference.trees import best_splits, decision_tree, gini
from reference.winnow import mistake_bound, winnow


def array(*values):
    return np.array(values, dtype=float)


def smallest_depth(X, y):
    return next(n for n in itertools.count() if (decision_tree(X, y, X, n) == y).all())


NUMBERS = {
    "pla-trace": lambda: pla_cyclic(array((1, 2, 1), (1, -1, 1), (1, 0, -2)), array(1, -1, 1))[1],
    "pla-updates-to-fix": lambda: updates_to_fix(array(-2, -7, 2), array(1, 2, -1), 1),
    "bound-by-hand": lambda: pla_bound(
        array((1, 2, 2), (1, -1, -2), (1, 2, 1)), array(1, -1, 1), array(0, 3, 4)
    )[2],
    "bound-x0": lambda: max_margin(with_x0(array(1, -1), 3), array(1, -1)).bound,
    "winnow-trace": lambda: winnow(array((1, 1, 0, 0, 0), (0, 1, 1, 1, 0)), array(1, -1))[0].sum(),
    # Seen from (3, −1), which is on the line, the point is (0, 5).
    "margin-distance": lambda: pla_bound(array((0, 5)), array(1), array(3, 4))[1],
    "tree-gini": lambda: float(gini(array(*[1] * 6, -1, -1))),
    "tree-xor": lambda: smallest_depth(array((0, 1), (1, 0), (0, 0), (1, 1)), array(1, 1, -1, -1)),
    "pocket-trace": lambda: np.argmin([12, 9, 6, 7, 4, 4, 8]),
}


@pytest.mark.parametrize("name", NUMBERS)
def test_numbers(bank, name):
    assert isinstance(bank[name], Number)
    assert bank[name].key.value == pytest.approx(NUMBERS[name]())


@pytest.fixture(scope="module")
def formula(bank):
    def value(name, **variables):
        assert isinstance(bank[name], Formula)
        values = {letter: array(number) for letter, number in variables.items()}
        return pytest.approx(evaluate(bank[name].key.value, values)[0])

    return value


@pytest.fixture(scope="module")
def right(bank):
    return lambda name: [bank[name].options[letter] for letter in bank[name].key.right]


@pytest.fixture(scope="module")
def data():
    X, y = separable(40, 3, np.random.default_rng(1))
    return with_x0(X), y


def test_thresholds(bank):
    points = np.random.default_rng(0).uniform(0, 2, (200, 2))
    labels = np.where(points @ [2, 5] > 7, 1, -1)
    w = [bank["pla-threshold"].key.value, 2, 5]
    assert error_rate(w, with_x0(points), labels, "-1") == 0

    # Each of these nearly orthogonal examples is wrong when first met, and never again.
    labels = array(1, 1, *[-1] * 7)
    X = labels[:, None] * (100 * np.eye(9) - np.tri(9, k=-1))
    _, theta, updates = perceptron_threshold(X, labels, 0.5)
    assert (theta, updates) == (bank["threshold-learned"].key.value, 9)


def test_the_proof_is_tight_on_orthogonal_points(formula):
    X, y, w_f = 3 * np.eye(5), array(1, -1, 1, 1, -1), array(1, -1, 1, 1, -1) / np.sqrt(5)
    R, rho, _ = pla_bound(X, y, w_f)
    w, T = pla_cyclic(X, y, sign0="mistake")
    assert formula("bound-formula", R=R, rho=rho) == T
    assert w_f @ w == formula("bound-alignment", T=T, rho=rho)
    assert np.linalg.norm(w) == formula("bound-length", T=T, R=R)


def test_the_bound_under_scaling(data, formula, right):
    X, y = data
    best = max_margin(X, y)
    assert best.bound == formula("bound-formula", R=best.R, rho=best.rho)
    assert max_margin(X / 2, y).bound == pytest.approx(best.bound)
    assert right("bound-halved") == ["It stays what it was"]
    _, m, bound = pla_bound(X / np.linalg.norm(X, axis=1, keepdims=True), y, best.w)
    assert bound == formula("bound-normalised", R=best.R, rho=best.rho, m=m)


def test_the_bound_for_keywords(formula):
    d, k, m = 7, 2, 3
    words = array(*(x for x in itertools.product((0, 1), repeat=d) if sum(x) <= m))
    labels = np.where(words[:, :k].any(axis=1), 1.0, -1.0)
    bound = pla_bound(with_x0(words), labels, array(-0.5, *[1] * k, *[0] * (d - k)))[2]
    assert bound == formula("bound-keywords", d=d, k=k, m=m)


def test_winnows_bound(formula):
    growth = mistake_bound(3, 800) - mistake_bound(3, 100)
    assert growth == formula("winnow-more-features", k=3, d=100)


def test_x0(data, formula, right):
    X, y = data
    wide = with_x0(X[:, 1:], 2)
    walk = list(cyclic_walk(wide, y))
    for t, (_, w) in enumerate(walk, 1):
        p = sum(y[n] > 0 for n, _ in walk[:t])
        assert w[0] == formula("pla-bias-weight", c=2, p=p, q=t - p)
    assert len(walk) != pla_cyclic(X, y)[1]
    assert right("pla-x0-two") == [
        "PLA is still certain to halt",
        "The number of updates may differ",
    ]
    assert max_margin(with_x0(array(1, 3), 0), array(-1, 1)) is None
    assert right("pla-no-bias")[0].startswith("It never halts")


def test_scaling_the_step_or_all_of_x(data, right):
    X, y = data
    w, updates = pla_cyclic(X, y)
    assert pla_cyclic(3 * X, y)[1] == updates
    assert right("pla-scale-all") == ["It is exactly the same"]
    halved, _, same = perceptron_threshold(X[:, 1:], y, 0.5, sign0="-1")
    assert (halved, same) == (pytest.approx(w[1:] / 2), updates)
    assert right("pla-learning-rate") == ["The same updates, and half the final w"]


def test_two_classes(data, right):
    X, y = data
    (negative, positive), _ = perceptron_multiclass(X, (y + 1) / 2, 2)
    w, _ = pla_cyclic(X, y)
    assert (positive, -negative) == (pytest.approx(w), pytest.approx(w))
    assert right("pla-two-classes") == ["w₊ = −w₋ = w"]


def test_sign0_at_the_first_step(bank):
    rng = np.random.default_rng(0)
    conventions = zip("abcd", ("-1", "coin", "+1", "mistake"), strict=True)
    certain = [o for o, rule in conventions if all(is_mistake(0, -1, rule, rng) for _ in range(50))]
    assert tuple(certain) == bank["pla-first-step"].key.right


def test_what_one_update_guarantees(data, bank):
    X, y = data
    claims = dict.fromkeys("abcd", True)
    for (_, old), (n, new) in itertools.pairwise(cyclic_walk(X, y)):
        claims["a"] &= y[n] * new @ X[n] > 0
        claims["b"] &= y[n] * new @ X[n] > y[n] * old @ X[n]
        claims["c"] &= error_rate(new, X, y, "-1") <= error_rate(old, X, y, "-1")
        claims["d"] &= new @ new > old @ old
    assert tuple(filter(claims.get, claims)) == bank["pla-one-update"].key.right


def test_when_a_thick_separator_updates(bank):
    def updates_on(option):
        label, score = map(float, re.findall(r"-?[\d.]+", option.replace("−", "-")))
        # The first example makes w = (1, 0), which gives the second its score.
        return perceptron_margin(array((1, 0), (score, 9)), array(1, label), 1, 1)[1] > 1

    question = bank["margin-updates"]
    assert (
        tuple(o for o, text in question.options.items() if updates_on(text)) == question.key.right
    )


def test_the_chance_of_a_lucky_streak(right):
    assert right("pla-random-stop") == [f"One in {1 / (1 - 1 / 1000) ** 2000:.0f}"]


def test_cycling(right):
    X, y = with_x0(array((0, 1), (1, 0), (0, 0), (1, 1))), array(1, 1, -1, -1)
    weights = [tuple(w) for _, w in itertools.islice(cyclic_walk(X, y), 500)]
    assert set(weights[250:]) <= set(weights[:250])
    assert right("cycling-theorem") == ["It stays bounded, and its values repeat"]


def test_neighbours_and_splits(right):
    X, y = array(-4, 1, 5, -2, 3)[:, None], array(1, 1, 1, -1, -1)
    votes = (f"{knn(X, y, array((0,)), k)[0]:+.0f}" for k in (1, 3, 5))
    assert right("knn-vote") == [", ".join(votes).replace("-", "−")]
    ((_, cut),) = best_splits(np.arange(1.0, 8)[:, None], array(1, 1, -1, 1, -1, -1, -1))
    assert right("tree-best-split") == [f"Between {cut - 0.5:g} and {cut + 0.5:g}"]


def test_a_strict_test_never_starts(data, right):
    w, updates = pla_cyclic(*data, sign0="no-update")
    assert (updates, w.any()) == (0, False)
    assert right("pla-strict-test") == ["It returns w = 0 after one pass"]


def test_which_separator_gives_the_bound(data, right):
    X, y = data
    own, updates = pla_cyclic(X, y)
    best = max_margin(X, y)
    assert updates <= best.bound < pla_bound(X, y, own)[2]
    assert pla_bound(np.r_[X, X], np.r_[y, y], 9 * best.w)[2] == pytest.approx(best.bound)
    assert "largest minimum" in right("bound-best-separator")[0]
    assert "It stays the same if every example is listed twice" in right("bound-meaning")


def test_units_matter_to_neighbours_alone(right):
    rng = np.random.default_rng(0)
    X, y, queries = rng.random((30, 2)), rng.choice([1.0, -1.0], 30), rng.random((30, 2))
    changes = [
        (learn(X, y, queries, 3) != learn(X * (1024, 1), y, queries * (1024, 1), 3)).any()
        for learn in (knn, decision_tree)
    ]
    assert changes == [True, False]
    assert right("knn-units") == ["Those of Euclidean k-NN, but not those of a threshold tree"]
