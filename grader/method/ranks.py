"""Compares a few runs at homework size with a large sample from the reference."""

import numpy as np

from reference.scoring import Floats

_TILTS = np.geomspace(0.25, 500, 40)


def rank_p_value(student: Floats, reference: Floats) -> float:
    """A bound on the probability that honest runs rank as high, or as low, as `student` does.

    If both samples have one law, the student's ranks are drawn without replacement from all the
    ranks. Chernoff's bound for drawing with replacement holds for that too (Hoeffding, 1963).
    """
    _, place, ties = np.unique(np.r_[student, reference], return_inverse=True, return_counts=True)
    ranks = (np.cumsum(ties) - ties / 2) / ties.sum()
    mean_rank = ranks[place[: len(student)]].mean()
    exponents = np.outer(np.r_[_TILTS, -_TILTS], ranks - mean_rank)
    per_run = (np.exp(exponents) @ ties / ties.sum()).min()
    return min(1.0, 2 * float(per_run) ** len(student))
