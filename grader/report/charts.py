"""Where each mark of a chart goes. The macros in `report/charts.html` draw them.

Positions are percentages of the plot, from the left and from the bottom.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise

from msgspec import Struct

from grader.report.axes import Axis, drawable
from grader.result import Boundary, Chart, Curves, Gauge, Histogram

# More than these add weight to the page and nothing to the picture.
_MOST_POINTS = 500
_MOST_NUMBERED_POINTS = 8
_MOST_CURVES = 40
_MOST_STEPS = 100

Layout = dict[str, object]


def layout(chart: Chart) -> Layout:
    match chart:
        case Histogram():
            return _histogram(chart)
        case Gauge():
            return _gauge(chart)
        case Boundary():
            return _boundary(chart)
        case Curves():
            return _curves(chart)


class Bars(Struct, frozen=True):
    """One side of a histogram. `median` is the bin that holds it."""

    size: int
    median: tuple[float, float]
    path: str


def _histogram(chart: Histogram) -> Layout:
    """Lays out both samples, as shares of their own sizes, which differ greatly."""
    x = Axis.over(chart.edges)
    tallest = (100 * max(c) / sum(c) for c in (chart.reference, chart.student) if any(c))
    y = Axis(0, min(100, 1.1 * max(tallest, default=100)))
    bins = list(pairwise(chart.edges))
    spans = [(x.at(a), x.at(b)) if drawable(a) and drawable(b) else (98, 100) for a, b in bins]

    def bars_of(counts: tuple[int, ...], width: float) -> Bars | None:
        size = sum(counts)
        if not size:
            return None
        bars = []
        for (left, right), count in zip(spans, counts, strict=True):
            if count:
                wide = max((right - left) * width, 1)
                tall = max(y.at(100 * count / size), 1)
                bars.append(f"M{(left + right - wide) / 2:.1f} 0v{tall:.1f}h{wide:.1f}V0z")
        middle = next(n for n, seen in enumerate(accumulate(counts)) if 2 * seen >= size)
        return Bars(size, bins[middle], "".join(bars))

    return {
        "kind": "histogram",
        "x": x.ticks(),
        "y": [(position, f"{label}%") for position, label in y.ticks()],
        "reference": bars_of(chart.reference, width=0.94),
        "student": bars_of(chart.student, width=0.4),
    }


def _gauge(chart: Gauge) -> Layout:
    """Lays out a bar for each count, with all bounds in line. A bar far past its bound is cut."""
    within = all(count <= bound for _, count, bound in chart.rows)
    mark = 100 if within else 70
    rows = []
    for label, count, bound in chart.rows:
        share = count / bound if bound > 0 else math.inf
        length = round(min(100, max(1, mark * share)), 2) if count > 0 else 0
        rows.append((label, count, bound, length))
    return {"kind": "gauge", "mark": mark, "rows": rows}


class Segment(Struct, frozen=True):
    """The visible part of a boundary, and the direction of its positive side."""

    start: tuple[float, float]
    end: tuple[float, float]
    normal: tuple[float, float]


def _boundary(chart: Boundary) -> Layout:
    points = [p for p in chart.points if drawable(p[0]) and drawable(p[1])]
    x, y = _square(Axis.over(p[0] for p in points), Axis.over(p[1] for p in points))
    numbers = defaultdict(list)
    if len(chart.points) <= _MOST_NUMBERED_POINTS:
        for n, point in enumerate(chart.points, start=1):
            if point in points:
                numbers[x.at(point[0]), y.at(point[1])].append(n)
    shown = (points[n] for n in _spread(len(points), _MOST_POINTS))
    return {
        "kind": "boundary",
        "x": x.ticks(),
        "y": y.ticks(),
        "points": [(x.at(x1), y.at(x2), label) for x1, x2, label in shown],
        "numbers": numbers,
        "student": chart.student and _line(chart.student, x, y),
        "reference": chart.reference and _line(chart.reference, x, y),
    }


def _square(x: Axis, y: Axis) -> tuple[Axis, Axis]:
    """Both axes on one scale, so that angles are true, with room around the points."""
    reach = 0.7 * max(x.high - x.low, y.high - y.low, 1e-6 * max(abs(x.low), abs(y.low)))
    across, up = (x.low + x.high) / 2, (y.low + y.high) / 2
    return Axis(across - reach, across + reach), Axis(up - reach, up + reach)


def _line(w: tuple[float, float, float], x: Axis, y: Axis) -> Segment | None:
    """The part of the line of `w` inside the plot. None if there is no line, or it is outside."""
    size = math.hypot(w[1], w[2])
    if not 0 < size < math.inf:
        return None
    # In the plot's own units the line is a·u + b·v + c = 0, with a² + b² = 1.
    a, b = w[1] / size, w[2] / size
    c = (w[0] / size + a * x.low + b * y.low) * 100 / (x.high - x.low)
    sides = [(u, -(a * u + c) / b) for u in (0.0, 100.0) if b]
    sides += [(-(b * v + c) / a, v) for v in (0.0, 100.0) if a]
    ends = {(round(u, 2), round(v, 2)) for u, v in sides}
    inside = sorted((u, v) for u, v in ends if 0 <= u <= 100 and 0 <= v <= 100)
    return Segment(inside[0], inside[-1], (a, b)) if len(inside) > 1 else None


def _curves(chart: Curves) -> Layout:
    reference, student = _thin(chart.reference), _thin(chart.student)
    steps = [step for curve in reference + student for step in curve]
    x = Axis.over([0, *(t for t, _ in steps)], whole=True)
    y = Axis.over([0, *(1.05 * value for _, value in steps)])

    def path(curve: list[tuple[int, float]]) -> str:
        # The closing step of no length makes a curve of one value show as a dot.
        return "M" + " ".join(f"{x.at(t):.1f},{y.at(value):.1f}" for t, value in curve) + "h0"

    return {
        "kind": "curves",
        "x": x.ticks(),
        "y": y.ticks(),
        "reference": [(path(curve), curve[-1]) for curve in reference],
        "student": [(path(curve), curve[-1]) for curve in student],
    }


def _thin(curves: Sequence[Sequence[float]]) -> list[list[tuple[int, float]]]:
    thinned = (
        [(n + 1, curve[n]) for n in _spread(len(curve), _MOST_STEPS) if drawable(curve[n])]
        for curve in curves[:_MOST_CURVES]
    )
    return list(filter(None, thinned))


def _spread(length: int, most: int) -> Sequence[int]:
    """Evenly spaced indices, with the first and the last."""
    return (
        range(length) if length <= most else [n * (length - 1) // (most - 1) for n in range(most)]
    )
