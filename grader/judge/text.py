"""Numbers as a student should read them."""

from collections.abc import Iterable

_MOST_SHOWN = 13


def number(value: float) -> str:
    return f"{value + 0.0:.6g}".replace("-", "−")


def vector(values: Iterable[float]) -> str:
    values = list(values)
    more = f", … {len(values):,} in all" if len(values) > _MOST_SHOWN else ""
    return f"({', '.join(map(number, values[:_MOST_SHOWN]))}{more})"


def counted(count: float, noun: str) -> str:
    return f"{count:,.10g} {noun}{'' if count == 1 else 's'}".replace("-", "−")
