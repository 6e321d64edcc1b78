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


def threshold_of_one(X: Floats, y: Floats) -> Floats:
    return bias_of_one(X, y)[::-1]


def ones_then_d(X: Floats, y: Floats) -> Floats:
    return np.append(np.ones(X.shape[1] - 1), X.shape[1] - 1)


def add(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + step * x


def add_twice(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + 2 * step * x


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


def add_except_last(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return np.concatenate([(w + step * x)[:-1], w[-1:]])


def add_with_last_reversed(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + step * np.append(x[:-1], -x[-1])


def add_with_unit_last(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + step * np.append(x[:-1], x[-1] / abs(step))


def multiply(w: Floats, x: Floats, step: float, t: int) -> Floats:
    """Winnow: doubles or halves where x is 1, and does the opposite where it is −1."""
    return w * 2.0 ** (step * x)


def multiply_except_last(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return multiply(w, np.append(x[:-1], 0), step, t)


def multiply_last_alike(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return multiply(w, np.abs(x), step, t)


def multiply_all(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return multiply(w, np.where(x < 0, x, 1.0), step, t)


def multiply_inactive(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return multiply(w, np.where(x < 0, x, 1 - x), step, t)


def multiply_inactive_too(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return multiply(w, np.where(x == 0, -1.0, x), step, t)


def multiply_by_input(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return multiply(w, x, step, t) * np.abs(x)


def multiply_whole(w: Floats, x: Floats, step: float, t: int) -> Floats:
    """What an array of integers makes of halving."""
    return np.where(x == 1, np.floor(multiply(w, x, step, t)), multiply(w, x, step, t))


def eliminate(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return np.where(x == 1, 0.0, multiply(w, x, step, t))


def leave(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return multiply(w, np.minimum(x, 0), step, t)


def add_above_zero(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return np.maximum(w + step * x, 0)


def multiply_ignoring_label(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return multiply(w, x, abs(step), t)
