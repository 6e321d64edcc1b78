from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from grader.authoring import Case, FunctionExercise, Trial, check, generator, loop
from reference.generators import noisy
from reference.scoring import Floats, with_x0

from .algorithm import READINGS
from .mistakes import MISTAKES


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


def unusual(rng: Generator) -> Iterator[tuple[str, tuple[Floats, Floats]]]:
    """Large and odd inputs, up to ten times the homework's sizes, all exact in float32."""

    def stream(n: int, d: int) -> tuple[Floats, Floats]:
        return with_x0(rng.integers(-3, 4, (n, d)).astype(float)), rng.choice([1.0, -1.0], n)

    X, y = stream(30, 2)
    yield "with 40 features", stream(20, 40)
    yield "when x₀ is 4", (X * [4, 1, 1], y)
    yield "with very small inputs", (X * [1, 2.0**-11, 2.0**-11], y)
    yield "with very large inputs", (X * 2.0**28, y)
    yield "when an example is repeated", (X.repeat(3, axis=0), y.repeat(3))
    # One example comes so often that the learner is long right, before the noise sets in again.
    X, y = stream(3999, 2)
    X[200:3000], y[200:3000] = X[200], y[200]
    yield "with 3,999 examples", (X, y)


ONLINE = FunctionExercise(
    READINGS,
    cases,
    MISTAKES,
    returns=("w", "predictions"),
    rows=[("X", "y")],
    loop_probes=loop.LoopProbes.of(lambda X, y: Case({"X": with_x0(X * loop.LARGE), "y": y})),
    unusual=unusual,
)

runs = ONLINE.check("runs", 2, "Runs, and returns `w, predictions`")
learns = ONLINE.check("learns", 4, "Goes on testing examples and correcting its mistakes")
update = ONLINE.check("w", 2, "Starts from w = 0, and corrects a mistake by adding y·x")
predictions = ONLINE.check("predictions", 2, "Predicts each label before it learns from it")
one_pass = ONLINE.check("passes", 2, "Takes each example once")
tie = ONLINE.check("tie", 2, "Treats a score of exactly 0 as the statement says")


@check(2)
def result(trial: Trial) -> None:
    """Gives the right result on the homework's data."""
    data = trial.task.data
    X, y = (data.X, data.y) if data else noisy(400, 4, generator(trial.task, "homework"))
    ONLINE.require_on(trial, (with_x0(X), y))


any_input = ONLINE.check("any-input", 4)
