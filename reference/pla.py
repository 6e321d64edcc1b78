"""The perceptron learning algorithm, as in Lecture 2. X has one example a row, x0 included.

A walk is the algorithm itself: after each update it yields the corrected example's index and the
new weights. The `pla_*` functions follow a walk to its end, which needs separable data.
"""

import itertools
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.random import Generator

from reference.scoring import Floats, is_mistake

Walk = Iterator[tuple[int, Floats]]


def cyclic_walk(X: Floats, y: Floats, *, sign0: str = "-1", rng: Generator | None = None) -> Walk:
    """Visits the examples in order until a whole cycle has no mistake."""
    w = np.zeros(X.shape[1])
    correct = 0
    for n in itertools.cycle(range(len(X))):
        if is_mistake(w @ X[n], y[n], sign0, rng):
            w = w + y[n] * X[n]
            correct = 0
            yield n, w
        elif (correct := correct + 1) == len(X):
            return


def random_walk(
    X: Floats, y: Floats, rng: Generator, *, streak: int, sign0: str = "-1", repeat: bool = False
) -> Walk:
    """Picks examples with replacement until `streak` picks in a row are correct.

    With `repeat`, it keeps correcting a picked example until that is right. Looking at the example
    again is no pick, so it adds nothing to the streak.
    """
    w = np.zeros(X.shape[1])
    correct = 0
    while correct < streak:
        n = int(rng.integers(len(X)))
        correct += 1
        while is_mistake(w @ X[n], y[n], sign0, rng):
            w = w + y[n] * X[n]
            correct = 0
            yield n, w
            if not repeat:
                break


def _follow(walk: Walk, X: Floats) -> tuple[Floats, int]:
    last, updates = np.zeros(X.shape[1]), 0
    for _, w in walk:
        last, updates = w, updates + 1
    return last, updates


def pla_cyclic(
    X: Floats, y: Floats, *, sign0: str = "-1", rng: Generator | None = None
) -> tuple[Floats, int]:
    return _follow(cyclic_walk(X, y, sign0=sign0, rng=rng), X)


def pla_shuffled(X: Floats, y: Floats, rng: Generator, *, sign0: str = "-1") -> tuple[Floats, int]:
    order = rng.permutation(len(X))
    return pla_cyclic(X[order], y[order], sign0=sign0, rng=rng)


def pla_random(
    X: Floats, y: Floats, rng: Generator, *, patience: int = 5, sign0: str = "-1"
) -> tuple[Floats, int]:
    return _follow(random_walk(X, y, rng, streak=patience * len(X), sign0=sign0), X)


def pla_repeat(
    X: Floats, y: Floats, rng: Generator, *, patience: int = 5, sign0: str = "-1"
) -> tuple[Floats, int]:
    return _follow(random_walk(X, y, rng, streak=patience * len(X), sign0=sign0, repeat=True), X)


def pla_norms(
    X: Floats, y: Floats, rng: Generator, *, patience: int = 5, sign0: str = "-1"
) -> Floats:
    """‖wₜ‖ for t = 1…T."""
    walk = random_walk(X, y, rng, streak=patience * len(X), sign0=sign0)
    return np.array([np.linalg.norm(w) for _, w in walk])


def lengths_along(path: Iterable[int], X: Floats, y: Floats) -> Floats:
    """‖wₜ‖ for a run that corrects these examples in turn."""
    signed = y[:, None] * X.compress(X.any(axis=0), axis=1)
    return np.sqrt([w @ w for w in itertools.accumulate(signed[n] for n in path)])


def pla_bound(X: Floats, y: Floats, w_f: Floats) -> tuple[float, float, float]:
    """R, ρ and R²/ρ², the most updates that PLA can make on data that `w_f` separates."""
    squared_radius = np.max(np.sum(X * X, axis=1))
    closest = np.min(y * (X @ w_f))
    # The bound avoids square roots, so that it is exact on the data that attains it.
    bound = squared_radius * (w_f @ w_f) / closest**2
    return float(np.sqrt(squared_radius)), float(closest / np.linalg.norm(w_f)), float(bound)


def updates_to_fix(w: Floats, x: Floats, y: float) -> int:
    """The fewest updates on x that make y·wᵀx > 0. Each one adds ‖x‖² to it."""
    return max(0, int(-y * (w @ x) // (x @ x)) + 1)
