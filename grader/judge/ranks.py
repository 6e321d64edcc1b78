"""Compares a few runs at homework size with a large sample from the reference."""

import bisect
import math

import numpy as np

from grader.judge.checks.returned import Floats

_TILTS = np.geomspace(0.25, 500, 40)


def rank_p_value(student: Floats, reference: Floats) -> float:
    """A bound on the probability that honest runs rank as high, or as low, as `student` does.

    If both samples are alike, the student's ranks are drawn without replacement from all the
    ranks. Chernoff's bound for drawing with replacement holds for that too (Hoeffding, 1963).
    """
    _, place, ties = np.unique(np.r_[student, reference], return_inverse=True, return_counts=True)
    ranks = (np.cumsum(ties) - ties / 2) / ties.sum()
    mean_rank = ranks[place[: len(student)]].mean()
    exponents = np.outer(np.r_[_TILTS, -_TILTS], ranks - mean_rank)
    per_run = (np.exp(exponents) @ ties / ties.sum()).min()
    return min(1.0, 2 * float(per_run) ** len(student))


def median_range(runs: int, reference: Floats, risk: float) -> tuple[float, float]:
    """The range that holds the median of so many honest runs, but for a probability of `risk`.

    For it to be under the r-th lowest of the reference, half of the runs must be, and at most
    r − 1 of the reference. Too few runs give no bound at all.
    """
    half, size = (runs + 1) // 2, len(reference)
    r = bisect.bisect(
        range(size // 2), risk / 2, key=lambda others: chance_of_split(half, others, runs, size)
    )
    ordered = np.sort(reference)
    return (float(ordered[r - 1]), float(ordered[-r])) if r else (-math.inf, math.inf)


def chance_of_split(own: int, others: int, runs: int, reference_runs: int) -> float:
    """The chance that `own + others` draws from both samples hold `own` or more of the `runs`."""
    log_factorial = np.append(0, np.log(np.arange(1, runs + reference_runs + 1)).cumsum())

    def log_ways(n: int, k: "int | np.typing.NDArray[np.int64]") -> Floats:
        return np.asarray(log_factorial[n] - log_factorial[k] - log_factorial[n - k])

    drawn = own + others
    k = np.arange(own, min(drawn, runs) + 1)
    ways = log_ways(runs, k) + log_ways(reference_runs, drawn - k)
    return float(np.exp(ways - log_ways(runs + reference_runs, drawn)).sum())
