"""Scales with round ticks. Every position is a percentage, so a chart fits any width."""

import math
from collections.abc import Iterable
from typing import NamedTuple

# Beyond this, and closer to zero than its inverse, the arithmetic of a scale breaks down.
_LARGEST = 1e100


def drawable(value: float) -> bool:
    return abs(value) <= _LARGEST


def figure(value: float) -> str:
    """A number for a label: short, with a true minus sign."""
    text = f"{value:,.0f}" if 1000 <= abs(value) < 1e6 else f"{value + 0:.4g}"
    return text.replace("e+0", "e").replace("e+", "e").replace("e-0", "e-").replace("-", "−")


class Axis(NamedTuple):
    low: float
    high: float
    whole: bool = False
    """Whether only whole numbers make sense as ticks."""

    @classmethod
    def over(cls, values: Iterable[float], *, whole: bool = False) -> "Axis":
        """An axis that holds all the drawable values, and has some length even if they do not."""
        kept = list(filter(drawable, values)) or [0]
        low, high = min(kept), max(kept)
        if high - low <= max(abs(low) * 1e-9, 1 / _LARGEST):
            room = max(1, abs(low) / 10)
            return cls(low - room if low else 0, high + room, whole)
        return cls(low, high, whole)

    def at(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 2)

    def ticks(self) -> list[tuple[float, str]]:
        """At most six positions with their labels: as many as fit on a phone."""
        least = max((self.high - self.low) / 5, 1 if self.whole else 0)
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * k for k in (1, 2, 5, 10) if power * k >= least * (1 - 1e-9))
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [(self.at(k * step), figure(k * step)) for k in range(first, last + 1)]
