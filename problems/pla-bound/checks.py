from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from grader.authoring import FunctionExercise, Task, Trial, check, generator
from grader.functions.bound import Bound
from grader.functions.mistakes.bound import MISTAKES
from reference.margin import max_margin
from reference.scoring import Floats, with_x0

Arguments = tuple[Floats, Floats, Floats]


def separated(n: int, d: int, rng: Generator, grain: int) -> Arguments:
    """Points on a grid, none of them on the boundary of a w_f that is on it too."""
    while True:
        X = with_x0(rng.integers(-3 * grain, 3 * grain + 1, (n, d)) / grain)
        w_f = rng.integers(-2 * grain, 2 * grain + 1, d + 1) / grain
        if w_f[1:].any() and (X @ w_f).all():
            return X, np.sign(X @ w_f), w_f


def cases(rng: Generator) -> Iterator[Arguments]:
    """Two examples or more, so that a program which leaves one out still has an answer."""
    for n in 2, 2, 3, 4, 7:
        for d in 1, 2, 2, 3:
            yield separated(n, d, rng, grain=1)
    for n, d in rng.integers(2, 9, (40, 2)):
        X, y, w_f = separated(n, d, rng, grain=8)
        yield X, y, w_f * 4.0 ** rng.integers(-2, 3)


def homework(task: Task) -> Arguments:
    if not task.data:
        return separated(100, 4, generator(task, "homework"), grain=64)
    X = with_x0(task.data.X)
    widest = max_margin(X, task.data.y)
    assert widest, "The problem takes only separable data."
    return X, task.data.y, 3 * widest.w


BOUND = FunctionExercise(Bound(), cases, MISTAKES, returns=("R", "rho", "bound"), rows=[("X", "y")])


@check(0)
def runs(trial: Trial) -> None:
    """Runs, and returns `R, rho, bound`."""
    BOUND.require_running(trial)


@check(3)
def radius(trial: Trial) -> None:
    """R is the length of the longest example."""
    BOUND.require(trial, "R")


@check(4)
def margin(trial: Trial) -> None:
    """ρ is the smallest margin under w_f."""
    BOUND.require(trial, "rho")


@check(2)
def bound(trial: Trial) -> None:
    """The bound is R²/ρ²."""
    BOUND.require(trial, "bound")


@check(1)
def result(trial: Trial) -> None:
    """Gives the right result on a single example, and on the homework's data."""
    single = separated(1, 2, generator(trial.task, "single"), grain=1)
    BOUND.require_on(trial, single, homework(trial.task))
