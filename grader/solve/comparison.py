"""Compares a learner's update counts with the reference's, and looks for a rule that fits them."""

import contextlib
import warnings
from collections.abc import Iterator

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from grader.questions.experiments import Setup
from grader.questions.experiments.ranges import FEWEST_RUNS
from grader.questions.experiments.running import FULL_EFFORT, NoEnd, run
from grader.solve.request import Request

Counts = NDArray[np.int64]

_MISMATCH = 1e-6
_PLAUSIBLE = 0.005
# A streak so long that no mistake goes unseen.
_UNTIL_CLEAN = 1_000


class Explanation(Struct, frozen=True):
    change: str
    p_value: float


class Comparison(Struct, frozen=True):
    n: int
    median: float
    mean: float
    p_value: float
    agrees: bool
    over_bound: int
    """How many counts no PLA can reach on this data."""
    explanations: list[Explanation]
    """Single changes to the rule that would give such counts, the best fit first."""


def compare(counts: list[int], request: Request, reference: Counts) -> Comparison:
    own = np.array(counts)
    p_value = _fit(own, reference, request.setup)
    over_bound = int(np.sum(own > request.margin.bound * (1 + 1e-9))) if request.margin else 0
    agrees = p_value > _MISMATCH and not over_bound
    fits = (
        [] if agrees else [e for e in _explain(own, request, reference) if e.p_value > _PLAUSIBLE]
    )
    fits.sort(key=lambda explanation: -explanation.p_value)
    median, mean = float(np.median(own)), float(own.mean())
    return Comparison(len(own), median, mean, p_value, agrees, over_bound, fits)


def _fit(own: Counts, reference: Counts, setup: Setup) -> float:
    """The p-value of the two-sample Kolmogorov–Smirnov test, which ties only make safer."""
    from scipy.stats import ks_2samp

    if setup.rule == "cyclic":
        return float(np.all(own == reference[0]))
    # It warns when it falls back from the exact p-value to the asymptotic one.
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        return float(ks_2samp(own, reference).pvalue)


def _explain(own: Counts, request: Request, reference: Counts) -> Iterator[Explanation]:
    setup, constant = request.setup, own.min() == own.max()
    for excess, change in (1, "Counting one update too many"), (-1, "Counting one update too few"):
        if not constant or setup.rule == "cyclic" or setup.always_halts:
            yield Explanation(change, _fit(own - excess, reference, setup))
    if constant and reference.min() < reference.max():
        share = min(np.mean(reference <= own[0]), np.mean(reference >= own[0]))
        yield Explanation("Using the same seed for every run", min(1, 2 * float(share)))
    for change, rival in _rivals(setup):
        # One repeated count says nothing in favour of a rule whose counts vary.
        if constant and rival.rule != "cyclic":
            continue
        with contextlib.suppress(NoEnd):
            counts = run(rival, request.data, None, request.seed + 1, FULL_EFFORT / 10).updates
            if rival.rule == "cyclic" or len(counts) >= FEWEST_RUNS:
                yield Explanation(change, _fit(own, counts, rival))


def _rivals(setup: Setup) -> Iterator[tuple[str, Setup]]:
    """Each other reading of the homework that differs from the setup in one choice."""
    setup = replace(setup, runs=1000)
    if setup.always_halts:
        return
    rivals = {
        "Visiting the examples in the given order": replace(setup, rule="cyclic"),
        "Cycling through one random order": replace(setup, rule="shuffled"),
        "Picking at random, with one update for each pick": replace(setup, rule="random"),
        "Correcting a picked mistake until it is right": replace(setup, rule="repeat"),
        "Leaving out x₀, or never updating w₀": replace(setup, x0=0),
        "Leaving x₀ at 1": replace(setup, x0=1 / setup.scale),
    }
    for sign0 in "-1", "+1", "mistake":
        rival = replace(setup, sign0=sign0)
        rivals[f"Another tie rule ({rival.describe_tie()})"] = rival
    if setup.rule in ("random", "repeat"):
        for patience in 1, 2, 5, 10:
            rivals[f"Stopping after {patience}N correct picks"] = replace(setup, patience=patience)
        rivals["Stopping only when no mistake is left"] = replace(setup, patience=_UNTIL_CLEAN)
    yield from ((change, rival) for change, rival in rivals.items() if rival != setup)
