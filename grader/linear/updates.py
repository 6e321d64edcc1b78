"""Where the weights start, and what one update does to them: the right ways, and wrong ones."""

import math
from collections.abc import Callable

import numpy as np

from reference.scoring import Floats

Start = Callable[[Floats, Floats], Floats]
"""From the inputs and the labels."""
Update = Callable[[Floats, Floats, float, int], Floats]
"""From w, x, the step η·y, and the number of updates so far."""


def first_example(X: Floats, y: Floats) -> Floats:
    return np.asarray(y[0] * X[0])


def first_input(X: Floats, y: Floats) -> Floats:
    return np.asarray(X[0])


def mean_example(X: Floats, y: Floats) -> Floats:
    return y @ X / len(y)


def least_squares(X: Floats, y: Floats) -> Floats:
    return np.linalg.pinv(X) @ y


def bias_of_one(X: Floats, y: Floats) -> Floats:
    return np.eye(1, X.shape[1]).ravel()


def add(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + step * x


def add_and_truncate(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return np.trunc(w + step * x)


def add_truncated(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + np.trunc(step * x)


def add_ignoring_label(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + abs(step) * x


def add_unit_input(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + step * x / math.sqrt(x @ x)


def add_projection(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + step * x / float(x @ x)


def add_less_each_time(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + step * x / (t + 1)


def add_slowly_less(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + step * x / math.sqrt(t + 1)


def add_then_normalise(w: Floats, x: Floats, step: float, t: int) -> Floats:
    w = w + step * x
    return w / (math.sqrt(w @ w) or 1)


def add_except_first(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return np.concatenate([w[:1], (w + step * x)[1:]])
