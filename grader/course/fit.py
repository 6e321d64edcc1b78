"""Whether a data file is of the kind that a problem needs."""

import functools
from typing import cast

import numpy as np

from grader.cache import cached
from grader.intake.dataset import Dataset
from reference.scoring import Floats, with_x0


@functools.lru_cache(maxsize=8)
def misfit(data: Dataset, kind: str) -> str | None:
    """What `data` lacks to be of `kind`, if anything."""
    if kind == "separable" and tightest_bound(with_x0(data.X), data.y) is None:
        return "is not linearly separable"
    if kind == "disjunction" and not np.isin(data.X, (0, 1)).all():
        return "has inputs other than 0 and 1"
    if kind == "disjunction" and disjunction_size(data.X, data.y) is None:
        return "has labels that no OR of its inputs gives"
    return None


def tightest_bound(X: Floats, y: Floats) -> tuple[float, float] | None:
    """R and the maximum-margin ρ, or None if the data is not separable."""

    def compute() -> tuple[float, float] | None:
        from reference.margin import max_margin

        margin = max_margin(X, y)
        return (float(margin.R), float(margin.rho)) if margin else None

    kind = cast(type[tuple[float, float] | None], tuple[float, float] | None)
    return cached(("margin", X, y), compute, kind)


def disjunction_size(X: Floats, y: Floats) -> int | None:
    """The number of inputs in a small OR that gives the labels, or None if no OR does."""
    uncovered = X[y > 0][:, ~X[y < 0].any(axis=0)]
    if not uncovered.any(axis=1).all():
        return None
    size = 0
    while len(uncovered):
        uncovered = uncovered[uncovered[:, uncovered.sum(axis=0).argmax()] == 0]
        size += 1
    return size
