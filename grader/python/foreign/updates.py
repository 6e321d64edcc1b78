"""Finds the vector of a recorded run that learns: the one that moves by the probe's points.

That it does so proves that the code has understood its data, whatever else it gets wrong.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from grader.python.foreign.outputs import Floats, source, vector
from grader.python.foreign.probes import Probe
from grader.python.foreign.recorder import Record

_ROUNDING, _NOTHING = 1e-3, 1e-5


@dataclass(frozen=True, eq=False)
class Updates:
    """The moves of one vector, as multiples of a probe's points. Winnow's add to logarithms."""

    probe: Probe
    start: Floats
    """The weights of the features before the first move."""
    first_bias: float
    sums: Floats
    """For the start and for each later value, how much it holds of each point."""
    is_stepwise: bool
    """False if only the result was seen."""

    @cached_property
    def moves(self) -> Floats:
        moves = np.diff(self.sums, axis=0)
        return np.where(np.abs(moves) > _NOTHING, moves, 0)

    @cached_property
    def singles(self) -> list[tuple[int, int]]:
        """For each move by one point alone, its place among the moves and that point."""
        alone = np.count_nonzero(self.moves, axis=1) == 1
        return [
            (t, n) for t, n in np.argwhere(self.moves).tolist() if alone[t] and self.is_stepwise
        ]

    @cached_property
    def rate(self) -> float:
        return float(f"{min((abs(self.moves[each]) for each in self.singles), default=1):.6g}")

    @property
    def count(self) -> int:
        return round(float(np.abs(self.moves).sum()) / self.rate)

    @property
    def starts_anew(self) -> bool:
        """Whether it jumps back to the start, further than one update could take it."""
        by_updates = {t for t, _ in self.singles}
        at_start = np.flatnonzero(np.abs(self.sums[1:]).max(axis=1) < _NOTHING)
        return not by_updates.issuperset(at_start.tolist())

    @property
    def follows_mistakes(self) -> bool:
        """Whether it moved several times, and each time by a point that it did not have right."""
        X, y, points = self.probe.X, self.probe.y, self.probe.points
        labels = y[(points[:, None] == X).all(axis=2).argmax(axis=1)]
        margins = (labels[n] * self.probe.scores(self.w(t), points)[n] for t, n in self.singles)
        return len(self.singles) > 2 and all(margin <= _ROUNDING for margin in margins)

    @property
    def needless(self) -> int:
        """The updates that pushed a point further the way that it was already predicted."""
        points = self.probe.points
        pushes = (
            self.moves[t, n] * self.probe.scores(self.w(t), points)[n] for t, n in self.singles
        )
        return sum(push > _ROUNDING * self.rate**2 for push in pushes)

    def w(self, t: int) -> Floats:
        """The weights after so many moves, with the bias first if there is one."""
        moved, steps = self.sums[t] @ self.probe.points, self.sums[t].sum()
        if not self.probe.multiplies:
            return np.concatenate([[self.first_bias + steps], self.start + moved])
        theta = [2 ** -steps.round(6)] * self.probe.has_bias
        return np.concatenate([theta, self.start * 2 ** moved.round(6)])

    def has_bias_of(self, w: Floats) -> bool:
        """Whether these are weights that it met, with the bias that an x0 of 1 gives them."""
        t = self.place_of(w)
        return t is not None and abs(self.w(t)[0] - w[0]) < _ROUNDING

    def place_of(self, w: Floats) -> int | None:
        """After how many moves the features last had these weights, if they ever did."""
        (sums,) = _sums(w[None, -len(self.start) :], self.start, self.probe)
        places = np.flatnonzero((np.abs(self.sums - sums) < _ROUNDING * self.rate).all(axis=1))
        return int(places[-1]) if len(places) else None


def updates_in(record: Record, probe: Probe) -> Updates | None:
    """Of the vectors that move by the points, the one that gets furthest one point at a time."""

    def progress(updates: Updates) -> tuple[int, int]:
        values = list(map(tuple, updates.sums.round(4).tolist()))
        return len({values[t + 1] for t, _ in updates.singles}), len(set(values))

    return max(_moving(record, probe), key=progress, default=None)


def _moving(record: Record, probe: Probe) -> Iterator[Updates]:
    walks = [([v for v in walk if len(v) == len(walk[-1])], True) for walk in record.walks.values()]
    # A library's call may change the weights out of the recorder's sight.
    given_out = (v for key, v in record.outputs.items() if source(key) in ("result", "attribute"))
    features = probe.X.shape[1]
    for w in (w for w in map(vector, given_out) if w is not None and features > len(probe.points)):
        walks.append(([[float(probe.multiplies)] * w.size, w.tolist()], False))
    for walk, is_stepwise in walks:
        spare = len(walk[0]) - features
        for first in range(spare + 1) if spare <= probe.has_bias else ():
            values = np.array(walk)[:, first : first + features]
            if features == len(probe.points):
                # Half of an update is then a sum of the points too. It ends with the last weight.
                values = values[np.diff(values[:, -1], prepend=np.inf) != 0]
            sums = _sums(values, values[0], probe)
            bias = walk[0][first - 1] if spare else 0
            updates = Updates(probe, values[0], bias, _changing(sums), is_stepwise)
            is_whole = updates.count and np.allclose(
                updates.sums, updates.sums.round(), 0, _ROUNDING
            )
            yield from [updates] * bool(updates.singles if is_stepwise else is_whole)


def _changing(sums: Floats) -> Floats:
    """Without the values that were caught in the middle of an update, or that repeat."""
    sums = sums[~np.isnan(sums[:, 0])]
    is_new = np.abs(np.diff(sums, axis=0, prepend=np.inf)).max(axis=1) > _NOTHING
    return np.compress(is_new, sums, axis=0)


@np.errstate(all="ignore")
def _sums(values: Floats, start: Floats, probe: Probe) -> Floats:
    """The multiples of each point that lead from the start to each value. NaN if none do."""
    moved = np.log2(values / start) if probe.multiplies else values - start
    sums = moved @ probe.unmixing
    missed = np.abs(sums @ probe.points - moved).max(axis=1)
    fits = missed <= np.minimum(_ROUNDING * np.abs(moved).max(axis=1), _ROUNDING)
    return np.where(fits[:, None], sums, np.nan)
