"""Takes crowds through a rule, and measures where each run ended."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from reference.batch.crowd import Basis, Crowd, Rule
from reference.scoring import Floats, share_wrong

Data = tuple[Floats, Floats]

# The most margins that one crowd holds. It keeps the memory flat, however many runs there are.
_CROWD_CELLS = 1 << 19


@dataclass(frozen=True, eq=False)
class Runs:
    """One entry for each run. The error rates count a tie that a coin settles as half a mistake."""

    updates: NDArray[np.int64]
    e_in: Floats
    norm: Floats
    w0: Floats
    e_test: Floats
    """NaN without test data."""


def simulate(
    rule: Rule, X: Floats, y: Floats, *, runs: int, sign0: str, test: Data | None, limit: float
) -> Runs:
    basis = Basis(X, y)
    crowds = min(runs, -(-runs * len(y) // _CROWD_CELLS))
    parts = []
    for members in np.array_split(np.arange(runs), crowds):
        crowd = Crowd(basis, len(members), limit)
        rule(crowd)
        w = crowd.final
        e_in = share_wrong(w @ basis.to_margins, y, sign0)
        e_test = np.full(len(w), np.nan)
        if test:
            e_test = share_wrong(basis.scores(w, test[0]) * test[1], test[1], sign0)
        parts.append((crowd.updates, e_in, basis.norms(w), basis.biases(w), e_test))
    return Runs(*map(np.concatenate, zip(*parts, strict=True)))
