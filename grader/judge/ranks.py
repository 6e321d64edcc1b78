"""Compares a few runs at homework size with a large sample from the reference."""

import bisect
import math

import numpy as np

from reference.scoring import Floats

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
    """Where the median of so many honest runs lies, but for a probability of `risk`.

    For it to be under the r-th lowest of the reference, half of the runs must be. Ranks are a
    random subset, so that has a hypergeometric tail. Too few runs give no bound at all.
    """
    half, total = (runs + 1) // 2, runs + len(reference)

    def is_too_likely(r: int) -> bool:
        lowest = half + r - 1
        ways = (
            math.comb(lowest, k) * math.comb(total - lowest, runs - k)
            for k in range(half, runs + 1)
        )
        return sum(ways) / math.comb(total, runs) > risk / 2

    r = bisect.bisect(range(1, len(reference) // 2), False, key=is_too_likely)
    ordered = np.sort(reference)
    return (float(ordered[r - 1]), float(ordered[-r])) if r else (-math.inf, math.inf)
