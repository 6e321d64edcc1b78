"""Scales with round ticks. Every position is a percentage, so a chart fits any width."""

import math
import re
from collections.abc import Iterable

from msgspec import Struct

# Beyond this, and closer to zero than its inverse, the arithmetic of a scale breaks down.
_LARGEST = 1e100
_CHARACTERS_ACROSS = 32


def drawable(value: float) -> bool:
    return abs(value) <= _LARGEST


def figure(value: float, digits: int = 4) -> str:
    """A number for a label: short, with a true minus sign."""
    text = f"{value:,.0f}" if 10**digits <= abs(value) + 1 < 1e9 else f"{value + 0.0:,.{digits}g}"
    return re.sub(r"e\+?(-?)0?", r"e\1", text).replace("-", "−")


class Axis(Struct, frozen=True):
    low: float
    high: float
    whole: bool = False
    """Whether only whole numbers make sense as ticks."""

    @classmethod
    def over(cls, values: Iterable[float], *, whole: bool = False) -> "Axis":
        """An axis that holds all the drawable values, and has some length even if they do not."""
        kept = list(filter(drawable, values)) or [0]
        low, high = min(kept), max(kept)
        if high - low <= max(abs(low) * 1e-6, 1 / _LARGEST):
            room = max(1, abs(low) / 10)
            return cls(low - room if low else 0, high + room, whole)
        return cls(low, high, whole)

    def at(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 2)

    def ticks(self) -> list[tuple[float, str]]:
        """Positions with their labels: as many as fit on a phone."""
        for intervals in 5, 3, 1.5:
            least = max((self.high - self.low) / intervals, 1 if self.whole else 0)
            power = 10.0 ** math.floor(math.log10(least))
            step = next(power * k for k in (1, 2, 5, 10) if power * k >= least * (1 - 1e-9))
            first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
            ticks = [(self.at(k * step), figure(k * step, 8)) for k in range(first, last + 1)]
            if sum(len(label) + 1 for _, label in ticks) <= _CHARACTERS_ACROSS:
                break
        return ticks
