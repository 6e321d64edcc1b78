"""Seeded data sets. Each is `X, y`: n ≥ 2 rows without x0, and labels of ±1, both present."""

import numpy as np
from numpy.random import Generator

from reference.scoring import Floats


def separable(
    n: int, d: int, rng: Generator, margin: float = 0.05, *, through_origin: bool = False
) -> tuple[Floats, Floats]:
    """Points around the cube [−1, 1]ᵈ that, with x0 = 1, have ρ ≥ `margin`.

    With `through_origin` the target has no bias, so that holds for every x0, even 0.
    """
    normal = rng.standard_normal(d)
    normal /= np.linalg.norm(normal)
    X = rng.uniform(-1, 1, (n, d))
    if through_origin:
        X *= (_labels(n, rng) * np.sign(X @ normal))[:, None]
        threshold = 0.0
    else:
        threshold = np.quantile(X @ normal, rng.uniform(0.3, 0.7))
    y = np.where(X @ normal > threshold, 1.0, -1.0)
    # Moving the classes apart always works, where redrawing the close points might never end.
    return X + np.outer(y, normal) * margin * np.hypot(1, threshold), y


def noisy(n: int, d: int, rng: Generator, flip: float = 0.1) -> tuple[Floats, Floats]:
    """Separable data with the share `flip` of its labels flipped. It may still be separable."""
    X, y = separable(n, d, rng)
    one_of_each = [y.argmin(), y.argmax()]
    others = rng.permutation(np.delete(np.arange(n), one_of_each))
    y[others[: round(flip * n)]] *= -1
    return X, y


def disjunction(n: int, d: int, k: int, rng: Generator) -> tuple[Floats, Floats]:
    """Rows of 0s and 1s, labelled +1 when any of k secret variables is 1."""
    y = _labels(n, rng)
    secret = rng.random((n, k)) < 0.5 / k
    secret[np.arange(n), rng.integers(k, size=n)] = True
    X = (rng.random((n, d)) < 0.5).astype(float)
    X[:, rng.choice(d, k, replace=False)] = secret & (y > 0)[:, None]
    return X, y


def _labels(n: int, rng: Generator) -> Floats:
    return rng.permutation(np.resize([1.0, -1.0], n))
