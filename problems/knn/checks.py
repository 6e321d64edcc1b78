from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from grader.authoring import FunctionExercise, Task, Trial, check, generator
from grader.functions.mistakes.neighbours import MISTAKES
from grader.functions.neighbours import Neighbours
from reference.generators import noisy
from reference.scoring import Floats

MOST_ROWS, MOST_NUMBERS = 300, 20_000


Arguments = tuple[Floats, Floats, Floats, int]


def scattered(n: int, d: int, k: int, grain: int, rng: Generator) -> Arguments:
    """Some queries are examples.

    Every feature varies, and k examples differ from any query. So a program that standardises, or
    leaves out a query's equals, has a definite answer by which to name it.
    """
    units = rng.permutation(np.resize([1, 1 if grain == 1 else 2], d))
    y = rng.permutation(np.resize([1.0, -1.0], n))
    while True:
        points = rng.integers(-3 * grain, 3 * grain + 1, (3 * n, d)) / grain * units
        _, copies = np.unique(points[:n], axis=0, return_counts=True)
        if copies.max() <= n - k and np.ptp(points[:n], axis=0).all():
            return points[:n], y, rng.permutation(points[n // 2 :]), k


def cases(rng: Generator) -> Iterator[Arguments]:
    """Whole numbers, on which distances often tie, and then fractions in unequal units."""
    shapes = [(n, d, k, 1) for n, k in [(2, 1), (4, 1), (4, 3), (6, 3), (8, 5)] for d in (1, 2, 2)]
    shapes += [
        (n, d, k, g) for g in (1, 4) for n, k in [(9, 1), (12, 3), (20, 7)] for d in (2, 3, 5)
    ]
    for n, d, k, grain in [*shapes, (40, 2, 15, 4)]:
        yield scattered(n, d, k, grain, rng)
    yield np.array([[0.0], [1], [2], [4]]), -np.ones(4), np.array([[3.0]]), 3


def homework(task: Task) -> Arguments:
    """The queries are rows held out of the data, and few enough for a plain loop."""
    X, y = (task.data.X, task.data.y) if task.data else noisy(240, 4, generator(task, "homework"))
    X, y = X[:MOST_ROWS], y[:MOST_ROWS]
    X = X[:, np.sort(np.argsort(-X.std(axis=0), kind="stable")[: MOST_NUMBERS // len(X)])]
    n = len(y) - len(y) // 6
    return X[:n], y[:n], X[min(n, len(y) - 1) :], 5 if n > 5 else 1


KNN = FunctionExercise(
    Neighbours(),
    cases,
    MISTAKES,
    returns=("labels",),
    rows=[("X", "y"), ("queries",)],
    valid=lambda X, y, queries, k: k < len(y),
    at_stake=lambda X, y, queries, k: ["neighbours", "vote"] if k > 1 else None,
)


@check(0)
def runs(trial: Trial) -> None:
    """Runs, and returns a label for each query."""
    KNN.require_running(trial)


@check(6)
def distance(trial: Trial) -> None:
    """Measures Euclidean distance."""
    KNN.require(trial, "distance")


@check(6)
def neighbours(trial: Trial) -> None:
    """Finds the k nearest examples."""
    KNN.require(trial, "neighbours")


@check(5)
def vote(trial: Trial) -> None:
    """Returns the label of their majority."""
    KNN.require(trial, "vote")


@check(2)
def result(trial: Trial) -> None:
    """Gives the right labels on the homework's data."""
    KNN.require_on(trial, homework(trial.task))


@check(1)
def all_examples(trial: Trial) -> None:
    """Works when k is the number of examples."""
    X, y, queries = np.array([[0.0], [1], [5]]), np.array([1.0, 1, -1]), np.array([[6.0], [0]])
    KNN.require_on(trial, (X[:1], y[:1], queries, 1), (X, y, queries, 3), (X, -y, queries, 3))
