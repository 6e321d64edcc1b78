"""The weights of many runs, one run a row, moved together. A margin is yₙ·wᵀxₙ."""

import functools
import math

import numpy as np
from numpy.typing import NDArray

from reference.scoring import Floats

Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

_TRACED_RUNS = 20


class TooManyUpdates(Exception):
    """A run was still going at the limit that the caller set."""


class Examples:
    """Each yₙxₙ, in the forms that crowds need."""

    def __init__(self, X: Floats, y: Floats) -> None:
        self._used = np.flatnonzero(X.any(axis=0))
        self.signed = y[:, None] * self.columns_of(X)
        self.radius = float(np.linalg.norm(self.signed, axis=1).max()) or 1.0

    def columns_of(self, X: Floats) -> Floats:
        """Drops the columns whose weight can never leave 0, as most do in sparse data."""
        return X.take(self._used, axis=1)

    @functools.cached_property
    def rough(self) -> NDArray[np.float32]:
        return np.ascontiguousarray(self.signed.T / self.radius, dtype=np.float32)

    @functools.cached_property
    def gram(self) -> Floats:
        return self.signed @ self.signed.T


class Crowd:
    """Runs that start from w = 0. `weights` has a row for each run that is still `going`."""

    def __init__(self, examples: Examples, runs: int, limit: float) -> None:
        self._examples, self._limit = examples, limit
        self.step = 0
        self.going = np.arange(runs)
        self.updates = np.zeros(runs, dtype=np.int64)
        self.weights = np.zeros((runs, self._width()))
        self.final = self.weights.copy()
        self._trail: list[int] = []

    def update(self, picks: Indices) -> None:
        """Corrects one example in each run."""
        self.step += 1
        if self.step > self._limit:
            raise TooManyUpdates
        self._add(picks)
        self._trail += picks[: self.going.searchsorted(_TRACED_RUNS)].tolist()

    def stop(self, done: Flags) -> None:
        self.updates[self.going[done]] = self.step
        self.final[self.going[done]] = self.weights[done]
        self.going, self.weights = self.going[~done], self.weights[~done]

    def recall(self) -> None:
        """Brings every run back with its final weights, to be measured."""
        self.weights = self.final

    def paths(self) -> list[Indices]:
        """For each of the first few runs, the examples that it corrected, in order."""
        lengths = self.updates[:_TRACED_RUNS]
        _, owners = np.nonzero(np.arange(lengths.max())[:, None] < lengths)
        trail = np.array(self._trail, dtype=np.intp)
        return [trail[owners == run] for run in range(len(lengths))]

    def look(self) -> tuple[Flags, Flags | None]:
        """Tables of runs by examples: the margins below 0, and those exactly 0, if any is.

        Single precision settles nearly all signs at twice the speed. The margins that its rounding
        leaves in doubt are computed again, just as the plain rule does.
        """
        signed, radius = self._examples.signed, self._examples.radius
        n, d = signed.shape
        if self.step == 0:
            wrong = np.zeros((len(self.weights), n), dtype=bool)
            return wrong, ~wrong
        rough = (self.weights / radius).astype(np.float32) @ self._examples.rough
        # In units of R, ‖x‖ ≤ 1, and ‖w‖² ≤ t after t updates.
        rounding = np.float32((d + 2) * 2.0**-23 * math.sqrt(self.step))
        wrong, maybe = rough < -rounding, rough < rounding
        doubtful = np.flatnonzero(maybe != wrong)
        runs, picks = np.divmod(doubtful, n)
        exact = np.vecdot(self.weights.take(runs, axis=0), signed.take(picks, axis=0))
        wrong.put(doubtful, exact < 0)
        if exact.all():
            return wrong, None
        maybe.put(doubtful, exact <= 0)
        return wrong, maybe != wrong

    def scores(self, X: Floats) -> Floats:
        """wᵀx for each run and each row of any X."""
        return self.weights @ self._examples.columns_of(X).T

    def norms(self) -> Floats:
        return np.asarray(np.linalg.norm(self.weights, axis=1))

    def _width(self) -> int:
        return int(self._examples.signed.shape[1])

    def _add(self, picks: Indices) -> None:
        self.weights += self._examples.signed.take(picks, axis=0)


class WideCrowd(Crowd):
    """For data with many columns: `weights` holds the α of w = Σ αₙyₙxₙ.

    An update adds one row of the Gram matrix to the margins, whatever the number of columns.
    """

    def __init__(self, examples: Examples, runs: int, limit: float) -> None:
        super().__init__(examples, runs, limit)
        self._margins = self.weights.copy()

    def stop(self, done: Flags) -> None:
        super().stop(done)
        self._margins = self._margins[~done]

    def recall(self) -> None:
        super().recall()
        self._margins = self.weights @ self._examples.gram

    def look(self) -> tuple[Flags, Flags | None]:
        return self._margins < 0, self._margins == 0

    def scores(self, X: Floats) -> Floats:
        return self.weights @ (self._examples.signed @ self._examples.columns_of(X).T)

    def norms(self) -> Floats:
        return np.asarray(np.sqrt(np.vecdot(self.weights, self._margins).clip(min=0)))

    def _width(self) -> int:
        return len(self._examples.signed)

    def _add(self, picks: Indices) -> None:
        self.weights[np.arange(len(picks)), picks] += 1
        self._margins += self._examples.gram.take(picks, axis=0)
