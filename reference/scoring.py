"""What counts as a mistake, a score of exactly 0 included."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

# For each `sign0`, the chance that a score of 0 is a mistake on a label of −1, and on one of +1.
_TIE_RISK = {
    "-1": (0.0, 1.0),
    "+1": (1.0, 0.0),
    "mistake": (1.0, 1.0),
    "coin": (0.5, 0.5),
    "no-update": (0.0, 0.0),
}


def with_x0(X: Floats, x0: float = 1.0) -> Floats:
    return np.column_stack([np.full(len(X), float(x0)), X])


def tie_risk(y: Floats, sign0: str) -> Floats:
    """For each label, the chance that a score of exactly 0 is a mistake."""
    on_negative, on_positive = _TIE_RISK[sign0]
    return np.where(y > 0, on_positive, on_negative)


def is_mistake(
    score: float | Floats, label: float, sign0: str, rng: np.random.Generator | None = None
) -> bool:
    """Whether sign(score) ≠ label. Only a coin uses `rng`."""
    if score != 0:
        return bool(label * score < 0)
    if sign0 == "coin":
        return np.random.default_rng(rng).random() < 0.5
    return _TIE_RISK[sign0][int(label > 0)] == 1


def share_wrong(margins: Floats, y: Floats, sign0: str) -> Floats:
    """The error rate along the last axis, given each yₙ·wᵀxₙ. A coin is wrong half of the time."""
    errors = np.count_nonzero(margins < 0, axis=-1) + (margins == 0) @ tie_risk(y, sign0)
    return np.asarray(errors / len(y))


def error_rate(w: ArrayLike, X: Floats, y: Floats, sign0: str) -> float:
    return float(share_wrong(y * (X @ np.asarray(w, dtype=float)), y, sign0))


def majority(labels: Floats) -> float:
    """The commonest label, and the lowest of them on a tie."""
    values, counts = np.unique(labels, return_counts=True)
    return float(values[counts.argmax()])
