"""One comparison to a line, as a Markdown table."""

from typing import NamedTuple

HEADER = (
    "| Measure | pla-grader | Compared with | Ratio | Target | Met |\n|---|---|---|---|---|---|"
)


class Target(NamedTuple):
    """On the ratio of ours to theirs, or with `speed_up` of theirs to ours."""

    limit: float | None = None
    speed_up: bool = False


class Line(NamedTuple):
    measure: str
    ours: float
    theirs: float
    other: str
    target: Target
    unit: str = "s"
    sound: bool = True
    """False if this grader's marks were wrong, which no speed makes up for."""

    def __str__(self) -> str:
        limit, speed_up = self.target
        ratio = self.theirs / self.ours if speed_up else self.ours / self.theirs
        suffix = "× as fast" if speed_up else ""
        aim = met = ""
        if limit:
            aim = f"{'at least' if speed_up else 'at most'} {limit:g}{suffix}"
            met = "yes" if self.sound and (ratio >= limit if speed_up else ratio <= limit) else "no"
        ours, theirs = (f"{_figure(value)} {self.unit}" for value in (self.ours, self.theirs))
        cells = self.measure, ours, f"{theirs}: {self.other}", _figure(ratio) + suffix, aim, met
        return f"| {' | '.join(cells)} |"


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}".removesuffix(".")
