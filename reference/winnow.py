"""Winnow, as in Mining of Massive Datasets, section 12.2. X holds 0s and 1s, and has no x0.

`sign0` says what a score of exactly θ means. The book counts it as a mistake.
"""

import itertools
import math

import numpy as np
from numpy.random import Generator

from reference.scoring import Floats, is_mistake


def winnow(
    X: Floats, y: Floats, *, sign0: str = "mistake", rng: Generator | None = None
) -> tuple[Floats, int]:
    """θ = d throughout."""
    w, _, updates = _winnow(X, y, X.shape[1], learn_theta=False, sign0=sign0, rng=rng)
    return w, updates


def winnow_threshold(
    X: Floats, y: Floats, *, sign0: str = "mistake", rng: Generator | None = None
) -> tuple[Floats, float, int]:
    """θ starts at 1, halves when the weights double, and doubles when they halve."""
    return _winnow(X, y, 1.0, learn_theta=True, sign0=sign0, rng=rng)


def _winnow(
    X: Floats, y: Floats, theta: float, *, learn_theta: bool, sign0: str, rng: Generator | None
) -> tuple[Floats, float, int]:
    w = np.ones(X.shape[1])
    updates = correct = 0
    for x, label in itertools.cycle(zip(X, y, strict=True)):
        if is_mistake(w @ x - theta, label, sign0, rng):
            factor = 2.0 if label > 0 else 0.5
            w[x == 1] *= factor
            if learn_theta:
                theta /= factor
            updates, correct = updates + 1, 0
        elif (correct := correct + 1) == len(X):
            break
    return w, theta, updates


def mistake_bound(k: int, d: int) -> float:
    """The most updates that `winnow` makes when the label is an OR of k of the d variables."""
    return 2 + 3 * k * (1 + math.log2(d))
