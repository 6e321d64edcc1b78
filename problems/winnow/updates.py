"""What one update of Winnow does to the weights: the right way, and wrong ones."""

import numpy as np

from reference.scoring import Floats


def equal_shares(X: Floats, y: Floats) -> Floats:
    """A start whose weights add up to 1."""
    return np.full(X.shape[1], 1 / X.shape[1])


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


def add_twice(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + 2 * step * x
