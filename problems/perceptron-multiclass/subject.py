"""How the multiclass perceptron's answers are read, and the inputs on which it is examined."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from grader.authoring import (
    Answer,
    Case,
    Evidence,
    Mistake,
    Parts,
    Subject,
    Tally,
    Task,
    Unusual,
    generator,
    loop,
)
from grader.linear.probes import Probes
from grader.linear.unusual import LONG, REPEATED
from reference.scoring import Floats, with_x0

from .algorithm import Multiclass


@dataclass(frozen=True, eq=False, kw_only=True)
class MulticlassSubject(Subject):
    def form(self, case: Case) -> Parts:
        # No probe has a square W, so a column for each class is as clear as a row.
        return Parts(((case.args["k"], case.X.shape[1]),), has_count=True, may_transpose=True)

    def loop_probes(self) -> loop.LoopProbes:
        return loop.LoopProbes.of(_two_classes)

    def describe(self, evidence: Evidence) -> tuple[str, Sequence[str] | None]:
        message = "Your weights are not those that the stated updates lead to."
        return message, ("update", "order", "stop")

    def known_counts(self, evidence: Evidence) -> Iterable[tuple[Case, Answer, Tally]]:
        return loop.equal_steps(evidence, self.loop_probes())


def _two_classes(X: Floats, y: Floats) -> Case:
    return Case({"X": with_x0(X * loop.LARGE), "y": (y > 0).astype(int), "k": 2})


def multiclass_subject(task: Task, mistakes: Sequence[Mistake]) -> MulticlassSubject:
    rule, rng = Multiclass(), generator(task, "probes")
    shapes = [(n, k, d) for n in (2, 3, 4, 6) for k, d in [(2, 2), (3, 1), (3, 3), (4, 2)]]
    lone = [Case({"X": np.array([[1.0, 2]] * 2), "y": np.full(2, y), "k": 3}) for y in (1, 2)]
    opening = [
        *lone,
        *(next(_cases(rng, n, k, d, grain=1)) for n, k, d in shapes * 2),
        *(next(_cases(rng, n, k, d, grain=8)) for n, k, d in [(8, 3, 3), (12, 5, 2), (30, 4, 4)]),
    ]
    # Two close points of two classes take over a thousand passes, and so meet any usual cap.
    close = {"X": np.array([[1.0, 40, 1.75], [1, 40, 1]]), "y": np.array([1, 0]), "k": 2}
    opening.append(Case(close, horizon=4000, work=3000, stored_as="multiclass/close"))
    lopsided = np.array([[1, 8, 0, 0], [1, 0.5, 1, 0], [1, 0.5, -1, 0]])
    return MulticlassSubject(
        function=str(task.problem.function),
        readings=[rule],
        common_readings=[rule],
        allowed=[rule],
        mistakes=mistakes,
        opening=[(case, 1) for case in opening],
        # Under some seeds no drawn example needs two updates in a row.
        pool=[
            Case({"X": lopsided, "y": np.array([1, 0, 2]), "k": 3}, stored_as="multiclass/lopsided")
        ],
        returns=("W", "updates"),
        rows=[("X", "y")],
    )


def unusual_inputs(task: Task) -> Iterator[Unusual]:
    """Large and odd inputs, up to ten times the probes' sizes, all exact in float32."""
    rng = generator(task, "unusual")

    def drawn(n: int, k: int, d: int, change: Callable[[Floats], Floats] = np.copy) -> Case:
        return next(_cases(rng, n, k, d, grain=1, change=change))

    yield Unusual("with a single example", Case({"X": np.ones((1, 2)), "y": np.array([2]), "k": 3}))
    yield Unusual("with 50 classes", drawn(16, 50, 5))
    yield Unusual("with 40 features", drawn(6, 3, 2, lambda X: np.insert(X, [1] * 38, 1 / 8, 1)))
    yield Unusual("when x₀ is 4", drawn(6, 3, 3, lambda X: X * [4, 1, 1, 1]))
    yield Unusual("with very small inputs", drawn(8, 3, 3, lambda X: X * 2.0**-11))
    yield Unusual("with very large inputs", drawn(8, 3, 3, lambda X: X * 2.0**28))
    X = with_x0(np.array([[0, 0, 0], [-4, -1, 0], [1, -1, 0], [-2, 1, 0]]))
    rows = [0, 1, 1, 2, 1, 3, 3, 0]
    yield Unusual(REPEATED, Case({"X": X[rows], "y": np.array([1, 0, 2, 1])[rows], "k": 3}))
    # The last example has a class of its own, so it must be corrected.
    X, y = with_x0(np.array([[2, 0], [0, 2], [2, 1], [-2, 1], [-1, -2]])), np.array([1, 0, 1, 2, 3])
    tall = Case({"X": X, "y": y, "k": 4}, work=10_000, stored_as="multiclass/tall")
    yield Unusual("with 999 examples", replace(tall, times=(250, 250, 250, 248, 1)))
    # Two close points of different classes.
    X, y = with_x0(np.array([[59, 1.8125], [59, 1.0625]])), np.array([1, 0])
    long = Case({"X": X, "y": y, "k": 2}, work=40_000, horizon=8000, stored_as="multiclass/long")
    yield Unusual(LONG, replace(long, times=(4, 4)))


def _cases(
    rng: Generator, n: int, k: int, d: int, grain: int, change: Callable[[Floats], Floats] = np.copy
) -> Iterator[Case]:
    """Points on a grid, labelled by some W. Whole numbers make ties common."""
    while True:
        X = with_x0(rng.integers(-2 * grain, 2 * grain + 1, (n, d)) / grain)
        case = Case(
            {"X": change(X), "y": (X @ rng.standard_normal((d + 1, k))).argmax(axis=1), "k": k}
        )
        if sized := Probes(Multiclass(), {}).sized(case, (2, 5 * n), tie_free=False):
            yield replace(sized, horizon=4 * sized.horizon)
