"""Numbers as a student should read them."""

from collections.abc import Iterable
from typing import Any

import numpy as np

_MOST_SHOWN, _MOST_ROWS = 13, 40


def number(value: float) -> str:
    return f"{value + 0.0:.6g}".replace("-", "−")


def vector(values: Iterable[float]) -> str:
    values = list(values)
    more = f", … {len(values):,} in all" if len(values) > _MOST_SHOWN else ""
    return f"({', '.join(map(number, values[:_MOST_SHOWN]))}{more})"


def written(value: Any) -> str:
    """A number, a vector, or the rows of a matrix."""
    if np.ndim(value) < 2:
        return vector(value) if np.ndim(value) else number(float(value))
    more = f", … {len(value):,} in all" if len(value) > _MOST_ROWS else ""
    return ", ".join(map(written, value[:_MOST_ROWS])) + more
