"""Data sets that repeat two or three points, so that weights show which of them were added.

The last rows matter most, so that code which sees only some of the rows fails to learn.
None of this is graded: a probe says how to call the code, and nothing about its marks.
"""

import functools
from dataclasses import dataclass, replace

import numpy as np

from grader.python.foreign.outputs import Floats
from grader.python.foreign.queries import Goal

_NARROW, WIDE = 6, 13
"""The features of the probes, for code that takes any number."""

_FAR, _CLOSE = (0.25, 2.0), (1.0, 1.5)
_BUDGET = 7
"""Below the number of rows, as in the homework, since some code counts on that."""

Shape = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Probe:
    X: Floats
    y: Floats
    effort: int
    """About how often a slow program goes through the data."""
    budget: int = _BUDGET
    multiplies: bool = False
    has_bias: bool = True
    """Whether one more number is learnt, which comes first: the bias, or Winnow's θ."""

    @functools.cached_property
    def points(self) -> Floats:
        """The different rows, but for a blank one."""
        return np.unique(self.X[self.X.any(axis=1)], axis=0)

    @functools.cached_property
    def unmixing(self) -> Floats:
        """The matrix that turns a sum of the points into its multiples of each."""
        return np.linalg.pinv(self.points).astype(float)

    @property
    def work(self) -> int:
        return 2000 + self.effort * (3 * self.X.size + 10 * len(self.y))

    def scores(self, w: Floats, X: Floats) -> Floats:
        """How far each row is above the threshold."""
        if not self.has_bias:
            return X @ w - len(w)
        return X @ w[1:] + float(-w[0] if self.multiplies else w[0])

    def errors(self, w: Floats) -> int:
        """The examples that are wrong under every tie rule. Weights of 0 get all of them wrong."""
        margins = self.y * self.scores(w, self.X)
        return int(np.count_nonzero(~(margins >= 0))) if w.any() else len(self.y)


@functools.cache
def probes(goal: Goal, features: int | None) -> list[Probe]:
    """The first is the quickest. None is square, or the labels could pass for weights."""
    narrow = max(features or 0, _NARROW) + 3, features or _NARROW
    wide = (features or WIDE) + 10, features or WIDE
    if goal.cues.learns_threshold:
        # θ starts low, so the point with more inputs must be the negative one.
        turned = (replace(p, y=-p.y, has_bias=True) for p in map(_conflict, (narrow, wide)))
        return [*turned, _nested(wide)]
    if goal.cues.multiplies:
        return [_conflict(narrow), _conflict(wide), _sparse(wide)]
    if goal.has_budget:
        # Of two budgets in a row, the last weights are good for only one.
        plans = (narrow, 1, 0), (narrow, -1, 1), (wide, 1, 1), (wide, -1, 0)
        return [_noisy(shape, label, _BUDGET + more) for shape, label, more in plans]
    return [
        _two_points(narrow, _FAR, 1, effort=16),
        _two_points(wide, _FAR, -1, effort=20),
        _two_points(wide, _CLOSE, 1, effort=50),
    ]


def of_one_label(probe: Probe) -> list[Probe]:
    """The same rows, all positive and all negative. On one of these, w = 0 may be right."""
    return [replace(probe, y=np.full(len(probe.y), label)) for label in (1.0, -1.0)]


def _second(rows: int) -> Floats:
    """1 in the few rows, all near the end, that hold the second of two points."""
    marks = np.zeros(rows)
    marks[[-6, -4, -2]] = 1
    return marks


def _two_points(shape: Shape, places: tuple[float, float], label: int, effort: int) -> Probe:
    """They lie at these places along the last feature. The others are small, and all count."""
    second, columns = _second(shape[0]), np.arange(shape[1])
    points = np.array([1 + columns % 4, 3 - columns % 3]) / 64
    points[:, -1] = places
    return Probe(points[second.astype(int)], label * (1 - 2 * second), effort)


def _noisy(shape: Shape, label: int, budget: int) -> Probe:
    """Many pockets never return from data that they separate, so one label is flipped."""
    clean = _two_points(shape, _FAR, label, effort=100)
    return replace(clean, y=np.r_[clean.y[:-1], -clean.y[-1]], budget=budget)


def _conflict(shape: Shape) -> Probe:
    """Needs promotions and a demotion, which shows what the code takes for a negative label."""
    second = _second(shape[0])
    X = np.zeros(shape)
    X[:, :-2] = second[:, None]
    X[:, 0], X[:, -1] = 1, 1 - second
    return Probe(X, 1 - 2 * second, effort=8, multiplies=True, has_bias=False)


def _sparse(shape: Shape) -> Probe:
    """Three positive examples with one input each, whose weights double once in each pass."""
    X = np.zeros(shape)
    X[[-4, -3, -2], [0, 1, -1]] = 1
    return Probe(X, 2 * X.sum(axis=1) - 1, effort=16, multiplies=True, has_bias=False)


def _nested(shape: Shape) -> Probe:
    """The positive point has one input more than the negative, which takes several updates."""
    second = _second(shape[0])
    X = np.ones(shape)
    X[:, 0], X[:, -1] = 0, second
    return Probe(X, 2 * second - 1, effort=16, multiplies=True)
