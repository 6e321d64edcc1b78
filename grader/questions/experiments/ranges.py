"""The range in which an honest repeat of an experiment lands.

The reference's runs and the repeat's come from one law, so every way to split the pooled runs
between the two is equally likely. That gives exact ranges for a median and a share, whatever the
law, and they allow for the luck of both samples.
"""

import bisect
import math

import numpy as np
from msgspec import Struct

from grader.questions.experiments.experiment import Summary
from reference.scoring import Floats

RISK = 1e-7
# With fewer runs on either side, not even the sample's extremes are that safe.
FEWEST_RUNS = 60


class Estimate(Struct, frozen=True):
    """A result, and the range of an honest repeat. Too few runs make the range infinite."""

    value: float
    low: float
    high: float

    @property
    def has_range(self) -> bool:
        return math.isfinite(self.high)


def summarise(values: Floats, summary: Summary) -> float:
    if summary == "zero-share":
        return float(np.mean(values == 0))
    return float(np.median(values) if summary == "median" else np.mean(values))


def honest_range(
    values: Floats, summary: Summary, repeat: int, *, unit: float = 0, risk: float = RISK
) -> Estimate:
    """Where the summary of `repeat` new runs falls. `unit` is one step of a value."""
    value = summarise(values, summary)
    if min(len(values), repeat) < FEWEST_RUNS:
        return Estimate(value, -math.inf, math.inf)
    if summary == "mean":
        return Estimate(value, *_mean_range(values, repeat, unit, risk))
    pool = _Pool(repeat, len(values))
    if summary == "median":
        depth = pool.median_depth(risk / 2)
        ordered = np.sort(values)
        return Estimate(value, float(ordered[depth]), float(ordered[-1 - depth]))
    zeros = int(np.sum(values == 0))
    fewest = repeat - pool.most_alike(len(values) - zeros, risk / 2)
    return Estimate(value, fewest / repeat, pool.most_alike(zeros, risk / 2) / repeat)


def _mean_range(values: Floats, repeat: int, unit: float, risk: float) -> tuple[float, float]:
    """The approximate range of a mean, by Bernstein's inequality with the sample's spread.

    The last term is for an outcome so rare that the reference never met it.
    """
    exponent, fewer = math.log(2 / risk), min(len(values), repeat)
    farthest = np.abs(values - values.mean()).max()
    width = values.std() * math.sqrt(2 * exponent * (1 / len(values) + 1 / repeat))
    width += (2 / 3 * farthest + 2 * unit) * exponent / fewer
    low, high = float(values.mean() - width), float(values.mean() + width)
    return max(low, 0) if values.min() >= 0 else low, high


class _Pool:
    """The runs of a repeat and of the reference, mixed."""

    def __init__(self, repeat: int, reference: int) -> None:
        self._repeat, self._reference = repeat, reference
        self._log_factorial = np.append(0, np.log(np.arange(1, repeat + reference + 1)).cumsum())

    def median_depth(self, risk: float) -> int:
        """How many of the reference's lowest values the repeat's median is all but sure to pass."""
        half = (self._repeat + 1) // 2
        depths = range(1, self._reference)
        return bisect.bisect(depths, risk, key=lambda depth: self._lopsided(half, depth))

    def most_alike(self, seen: int, risk: float) -> int:
        """The most runs of a kind that the repeat can have, when the reference has `seen`."""
        counts = range(1, self._repeat + 1)
        return bisect.bisect(counts, -risk, key=lambda count: -self._lopsided(count, seen))

    def _lopsided(self, repeated: int, others: int) -> float:
        """The chance that, of `repeated + others` pooled runs, at least `repeated` are repeats."""
        drawn = repeated + others
        k = np.arange(repeated, min(drawn, self._repeat) + 1)
        ways = self._log_ways(self._repeat, k) + self._log_ways(self._reference, drawn - k)
        all_ways = self._log_ways(self._repeat + self._reference, np.array([drawn]))
        return float(np.exp(ways - all_ways).sum())

    def _log_ways(self, n: int, k: np.typing.NDArray[np.int64]) -> Floats:
        table = self._log_factorial
        return np.asarray(table[n] - table[k] - table[n - k])
