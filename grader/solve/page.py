"""The solution as one HTML page, with the charts that the terminal has no room for."""

import numpy as np

from grader.questions.experiments.running import inputs
from grader.report.html import render
from grader.result import Boundary, Chart, Curves, Histogram
from grader.solve.crosscheck import cross_check
from grader.solve.request import Request
from grader.solve.solution import Solution
from grader.solve.wording import cross_check_section, sections
from reference.batch import Runs, weights_after
from reference.pla import lengths_along
from reference.scoring import Floats

_MOST_BINS = 40
_MOST_FRAMES = 60
_MOST_POINTS = 150


def render_page(
    solution: Solution, request: Request, runs: Runs | None, counts: list[int] | None
) -> str:
    X, y = inputs(request.setup, request.data), request.data.y
    charts: list[Chart] = []
    frames: list[Boundary] = []
    if runs:
        charts = [*_histograms(request, runs, counts or []), _norm_curves(X, y, runs)]
        frames = _frames(request, X, runs) if solution.data.d == 2 else []
    return render(
        "solve/page.html",
        solution=solution,
        sections=sections(solution),
        charts=charts,
        frames=frames,
        updates=runs.updates[0] if runs else 0,
        all_points=len(y) <= _MOST_POINTS,
        cross_check=cross_check_section(cross_check(request)),
    )


def _histograms(request: Request, runs: Runs, counts: list[int]) -> list[Histogram]:
    if not request.setup.always_halts:
        return [_histogram("Updates in a run", "updates", runs.updates.tolist(), counts)]
    # Pocket's count is its budget, so the errors say more.
    errors = {"training": runs.e_in * len(request.data.y)}
    if request.test:
        errors["test"] = runs.e_test * len(request.test.y)
    return [
        _histogram(
            f"The pocket's mistakes on the {name} set", "mistakes", wrong.round().tolist(), []
        )
        for name, wrong in errors.items()
    ]


def _histogram(title: str, label: str, reference: list[int], student: list[int]) -> Histogram:
    """Counts both samples in bins that each hold equally many whole numbers."""
    low, high = min(reference + student), max(reference + student)
    width = (high - low) // _MOST_BINS + 1
    edges = np.arange(low - width, high + 2 * width + 1, width) - 0.5
    heights = (tuple(np.histogram(side, edges)[0].tolist()) for side in (reference, student))
    return Histogram(title, label, tuple(edges.tolist()), *heights)


def _norm_curves(X: Floats, y: Floats, runs: Runs) -> Curves:
    curves = tuple(tuple(lengths_along(path, X, y).tolist()) for path in runs.paths)
    return Curves("The length of w after each update", "update t", "‖wₜ‖", curves, ())


def _frames(request: Request, X: Floats, runs: Runs) -> list[Boundary]:
    """The line after each update of the first run, or after evenly spaced ones."""
    data, path = request.data, runs.paths[0]
    shown = np.linspace(0, len(X) - 1, min(len(X), _MOST_POINTS)).round().astype(int)
    points = tuple((float(data.X[n, 0]), float(data.X[n, 1]), int(data.y[n])) for n in shown)
    frames = []
    for t in np.linspace(1, len(path), min(len(path), _MOST_FRAMES)).round().astype(int):
        w0, w1, w2 = weights_after(path[:t], X, data.y).tolist()
        # The picture is of the file's own numbers, so x0 goes into the bias. No line has a scale.
        line = w0 * request.setup.x0, w1, w2
        frames.append(
            Boundary(f"Update {t:,}, example {path[t - 1] + 1:,}", points, reference=line)
        )
    return frames
