from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from grader.authoring import FunctionExercise, Trial, check, generator
from grader.functions.mistakes.online import MISTAKES
from grader.functions.online import READINGS
from reference.generators import noisy
from reference.scoring import Floats, with_x0


def cases(rng: Generator) -> Iterator[tuple[Floats, Floats]]:
    """Whole numbers, on which scores of 0 are common, and then fractions."""
    for label in 1.0, -1.0:
        yield np.array([[1.0, 2, -1]]), np.array([label])
    shapes = [(n, d, 1) for n in (2, 3, 4, 6, 12) for d in (1, 2, 2)] * 2
    for n, d, grain in [*shapes, *((n, d, 8) for n in (5, 20) for d in (1, 3, 5))]:
        X = rng.integers(-2 * grain, 2 * grain + 1, (n, d)) / grain
        yield with_x0(X), rng.choice([1.0, -1.0], n)
    # With the labels in turn and no input but x0, every other score is 0.
    for label in 1.0, -1.0:
        yield with_x0(np.zeros((60, 1))), np.resize([label, -label], 60)


ONLINE = FunctionExercise(
    READINGS, cases, MISTAKES, returns=("w", "predictions"), rows=[("X", "y")]
)


@check(0)
def runs(trial: Trial) -> None:
    """Runs, and returns `w, predictions`."""
    ONLINE.require_running(trial)


@check(7)
def update(trial: Trial) -> None:
    """Starts from w = 0, and corrects a mistake by adding y·x."""
    ONLINE.require(trial, "w")


@check(7)
def predictions(trial: Trial) -> None:
    """Predicts each label before it learns from it."""
    ONLINE.require(trial, "predictions")


@check(3)
def one_pass(trial: Trial) -> None:
    """Takes each example once."""
    ONLINE.require(trial, "passes")


@check(2)
def tie(trial: Trial) -> None:
    """Treats a score of exactly 0 as the statement says."""
    ONLINE.require(trial, "tie")


@check(1)
def result(trial: Trial) -> None:
    """Gives the right result on the homework's data."""
    data = trial.task.data
    X, y = (data.X, data.y) if data else noisy(400, 4, generator(trial.task, "homework"))
    ONLINE.require_on(trial, (with_x0(X), y))
