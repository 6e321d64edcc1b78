"""The weights of many runs, one run a row, moved together. A margin is yₙ·wᵀxₙ."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from reference.scoring import Floats

Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

# Adding a row of the Gram matrix costs about as much as a product with this many columns.
_WIDE = 64
_LARGEST_GRAM = 5_000


class TooManyUpdates(Exception):
    """A run was still going at the limit that the caller set."""


class Basis:
    """How weights are written: as they are, or, for wide data, as w = Σ αₙyₙxₙ."""

    def __init__(self, X: Floats, y: Floats) -> None:
        self.y = y
        self._used = X.any(axis=0)
        self.signed = y[:, None] * X[:, self._used]
        n, d = self.signed.shape
        self.dual = d > _WIDE and n <= max(d, _LARGEST_GRAM)
        self.to_margins = self.signed @ self.signed.T if self.dual else self.signed.T.copy()

    def scores(self, weights: Floats, X: Floats) -> Floats:
        """wᵀx for each run and each row of any X."""
        columns = X[:, self._used].T
        return weights @ (self.signed @ columns if self.dual else columns)

    def norms(self, weights: Floats) -> Floats:
        squares = np.vecdot(weights, weights @ self.to_margins if self.dual else weights)
        return np.asarray(np.sqrt(squares.clip(min=0)))

    def biases(self, weights: Floats) -> Floats:
        return self.scores(weights, np.eye(1, self._used.size))[:, 0]


class Crowd:
    """Runs that start from w = 0. `weights` and `margins` have a row for each that still goes."""

    def __init__(self, basis: Basis, runs: int, limit: float) -> None:
        self._basis, self._limit = basis, limit
        self.step = 0
        self.going = np.arange(runs)
        self.weights = np.zeros((runs, len(basis.to_margins)))
        self.margins = np.zeros((runs, len(basis.y)))
        self.updates = np.zeros(runs, dtype=np.int64)
        self.final = np.zeros_like(self.weights)

    def update(self, examples: Indices) -> None:
        """Corrects one example in each run."""
        self.step += 1
        if self.step > self._limit:
            raise TooManyUpdates
        basis = self._basis
        if basis.dual:
            self.weights[np.arange(len(examples)), examples] += 1
            self.margins += basis.to_margins[examples]
        else:
            self.weights += basis.signed.take(examples, axis=0)
            np.matmul(self.weights, basis.to_margins, out=self.margins)

    def stop(self, done: Flags) -> None:
        """Ends these runs. `margins` is out of date until the next update."""
        self.updates[self.going[done]] = self.step
        self.final[self.going[done]] = self.weights[done]
        self.going, self.weights = self.going[~done], self.weights[~done]
        # Only the dual form builds on the old margins, so only it has to move them.
        self.margins = self.margins[~done] if self._basis.dual else self.margins[: len(self.going)]


Rule = Callable[[Crowd], None]
"""Takes a new crowd to its end."""
