"""The range in which an honest repeat of an experiment lands.

The reference's runs and the repeat's come from one distribution, so every way to split the pooled
runs between the two is equally likely. That gives exact ranges for a median and a share, whatever
the distribution, and they allow for the luck of both samples.
"""

import bisect
import math

import numpy as np
from msgspec import Struct

from grader.judge.ranks import chance_of_split, median_range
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
    if summary == "median":
        return Estimate(value, *median_range(repeat, values, risk))

    def most_alike(seen: int) -> int:
        """The most runs of a kind that the repeat can have, when the reference has `seen`."""
        counts = range(1, repeat + 1)
        return bisect.bisect(
            counts, -risk / 2, key=lambda n: -chance_of_split(n, seen, repeat, len(values))
        )

    zeros = int(np.sum(values == 0))
    fewest = repeat - most_alike(len(values) - zeros)
    return Estimate(value, fewest / repeat, most_alike(zeros) / repeat)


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
