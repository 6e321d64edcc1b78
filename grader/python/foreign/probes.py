"""Data so plain that it shows whether the code has understood its inputs.

Only the last feature and the last rows matter, so that code which sees only some of either fails.
None of this is graded: a probe says how to call the code, and nothing about its marks.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import partial

import numpy as np

from grader.python.foreign.queries import Goal
from grader.python.foreign.recorder import Floats

FAIREST = 2
"""The place of the probe that even most wrong learners solve."""

_NARROW, _WIDE = (9, 6), (23, 13)
_EASY, _HARD = (0.25, 2.0), (1.0, 1.5)
_BUDGET = 30


class Outcome(IntEnum):
    MISREAD = 0
    STILL = 1
    HUNG = 2
    MOVED = 3
    """The weights of the blank features stayed as they were, and others did not."""
    SOLVED = 4


@dataclass(frozen=True, eq=False)
class Probe:
    X: Floats
    y: Floats
    is_solved: Callable[[Floats], bool]
    effort: int
    """About how often a slow program goes through the data."""
    budget: int = _BUDGET
    updates: Callable[[Floats], float] | None = None
    """How many updates lead to these weights."""

    def outcome(self, w: Floats) -> Outcome:
        """`w` has the bias first, if there is one."""
        if not np.isfinite(w).all():
            return Outcome.MISREAD
        if self.is_solved(w):
            return Outcome.SOLVED
        blank = w[-self.X.shape[1] :][~self.X.any(axis=0)]
        if np.ptp(blank):
            return Outcome.MISREAD
        return Outcome.MOVED if np.ptp(w) else Outcome.STILL

    @property
    def lines(self) -> int:
        return 2000 + self.effort * (3 * self.X.size + 12 * len(self.y))


def probes(goal: Goal, rows: int | None, features: int | None) -> list[Probe]:
    """The first is the quickest, and the last needs several passes."""
    narrow, wide = ((rows or n, features or d) for n, d in (_NARROW, _WIDE))
    if goal.cues.multiplies:
        return [_conflict(narrow), _blank(wide), _conflict(wide), _quiet(wide), _sparse(wide)]
    if goal.has_budget:
        # Of two budgets in a row, the last weights are good for only one.
        plans = (narrow, 1, 0), (narrow, -1, 1), (wide, 1, 1), (wide, -1, 0)
        return [_noisy(shape, label, _BUDGET + more) for shape, label, more in plans]
    return [
        _one_class(narrow, 1),
        _one_class(wide, -1),
        _two_points(wide, _EASY, 1, effort=8),
        _two_points(narrow, _EASY, -1, effort=8),
        _two_points(wide, _HARD, 1, effort=50),
    ]


def is_square(rows: int | None, features: int | None) -> bool:
    """On such data the labels could pass for weights, and the columns for examples."""
    return any((rows or n) - (features or d) in (0, 1) for n, d in (_NARROW, _WIDE))


def is_whole_steps(w: Floats) -> bool:
    """Whether updates at a rate of 1 can lead to these weights on a pocket's probe."""
    steps = np.linalg.solve([[1, 1], _EASY], w[[0, -1]])
    return bool(np.allclose(steps, steps.round()))


def _second(rows: int) -> Floats:
    """1 in the few rows, all near the end, that hold the second of two examples."""
    marks = np.zeros(rows)
    marks[-2 : -min(rows, 6 + rows // 32) - 1 : -2] = 1
    return marks


def _on_a_line(shape: tuple[int, int], places: Floats) -> Floats:
    X = np.zeros(shape)
    X[:, -1] = places
    return X


def _separates(X: Floats, y: Floats, w: Floats) -> bool:
    margins = y * (X[:, -1] * w[-1] + w[0])
    return bool(margins.min() >= 0 and margins.max() > 0)


def _one_class(shape: tuple[int, int], label: int) -> Probe:
    def is_solved(w: Floats) -> bool:
        # Code that wants labels of 0 and 1 corrects −1 without end.
        return bool(label * (w[0] + w[-1] * _EASY[0]) >= 0 and np.abs(w).max() < 10)

    X = _on_a_line(shape, np.full(shape[0], _EASY[0]))
    return Probe(X, np.full(shape[0], float(label)), is_solved, effort=6)


def _two_points(
    shape: tuple[int, int], places: tuple[float, float], label: int, effort: int
) -> Probe:
    """No line through the origin separates them."""
    second = _second(shape[0])
    X, y = _on_a_line(shape, np.take(places, second.astype(int))), label * (1 - 2 * second)

    def updates(w: Floats) -> float:
        return float(np.abs(np.linalg.solve([[1, 1], places], w[[0, -1]])).sum())

    return Probe(X, y, partial(_separates, X, y), effort, updates=updates)


def _noisy(shape: tuple[int, int], label: int, budget: int) -> Probe:
    """Many pockets never return from data that they separate, so one label is flipped."""
    clean = _two_points(shape, _EASY, label, effort=100)
    y = clean.y.copy()
    y[-1] *= -1
    return Probe(clean.X, y, clean.is_solved, clean.effort, budget)


def _blank(shape: tuple[int, int]) -> Probe:
    return Probe(np.zeros(shape), -np.ones(shape[0]), lambda w: not np.ptp(w), effort=4)


def _quiet(shape: tuple[int, int]) -> Probe:
    """Negatives that are right from the start. Code that wants labels of 0 halves at each."""
    X = _on_a_line(shape, np.ones(shape[0]))
    return Probe(X, -np.ones(shape[0]), lambda w: bool(w[-1] > 0.01), effort=4)


def _conflict(shape: tuple[int, int]) -> Probe:
    """Needs a promotion and a demotion, which shows what the code takes for a negative label."""
    second = _second(shape[0])
    X = np.zeros(shape)
    X[:, :-2] = second[:, None]
    X[:, 0], X[:, -1] = 1, 1 - second
    return Probe(X, 1 - 2 * second, lambda w: bool(w[-1] > w[-2] > w[1] > 0.01), effort=8)


def _sparse(shape: tuple[int, int]) -> Probe:
    """Three positive examples with one input each, whose weights double once in each pass."""
    X = np.zeros(shape)
    X[[-4, -3, -2], [0, 1, -1]] = 1
    return Probe(
        X,
        2 * X.sum(axis=1) - 1,
        lambda w: bool(w[-1] >= shape[1]),
        effort=16,
        updates=lambda w: float(np.log2(w).sum()),
    )
