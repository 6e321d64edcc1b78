"""The pocket algorithm, as in Lecture 2. X has one example a row, x0 included."""

import numpy as np
from numpy.random import Generator

from reference.scoring import Floats, is_mistake


def pocket(X: Floats, y: Floats, max_updates: int, rng: Generator, *, sign0: str = "-1") -> Floats:
    """The first weights with the fewest mistakes on a walk of PLA. The pocket starts with w = 0."""

    def mistakes_of(w: Floats) -> list[int]:
        return [n for n, score in enumerate(X @ w) if is_mistake(score, y[n], sign0, rng)]

    w = np.zeros(X.shape[1])
    mistakes = mistakes_of(w)
    best, fewest = w, len(mistakes)
    for _ in range(max_updates):
        if not mistakes:
            break
        n = rng.choice(mistakes)
        w = w + y[n] * X[n]
        mistakes = mistakes_of(w)
        if len(mistakes) < fewest:
            best, fewest = w, len(mistakes)
    return best
