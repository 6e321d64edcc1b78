"""Compares a learner's update counts with the reference's, and names the mistakes that fit them."""

import contextlib
import dataclasses
from collections.abc import Iterator

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from grader.judge.mistake import Mistake
from grader.judge.ranks import rank_p_value
from grader.linear.mistakes import counting, ordering, updating
from grader.questions.experiments.experiment import UNTIL_CLEAN, RuleName, Setup
from grader.questions.experiments.ranges import FEWEST_RUNS
from grader.questions.experiments.running import FULL_EFFORT, NoEnd, run
from grader.solve.request import Request
from reference.scoring import Floats

_MISMATCH = 1e-6
_PLAUSIBLE = 0.005
_ORDERS: dict[RuleName, str] = {
    "cyclic": "given",
    "shuffled": "shuffled",
    "random": "picks",
    "repeat": "picks",
}
_OTHER_TIE = dataclasses.replace(updating.MIXED_TIES, message="You use another tie rule.")
_OTHER_X0 = Mistake("wrong-x0", "You leave x₀ at 1.")


class Explanation(Struct, frozen=True):
    """A mistake that would give the learner's counts."""

    label: str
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
    """The best fit first."""


def compare(counts: list[int], request: Request, reference: Floats) -> Comparison:
    own = np.array(counts, dtype=float)
    p_value = _p_value(own, reference, request.setup)
    over_bound = int(np.sum(own > request.margin.bound * (1 + 1e-9))) if request.margin else 0
    agrees = p_value > _MISMATCH and not over_bound
    tried = () if agrees else _explanations(own, request, reference)
    fits = sorted((e for e in tried if e.p_value > _PLAUSIBLE), key=lambda e: -e.p_value)
    median, mean = float(np.median(own)), float(own.mean())
    return Comparison(len(own), median, mean, p_value, agrees, over_bound, fits)


def _p_value(own: Floats, reference: Floats, setup: Setup) -> float:
    """A bound on the chance that a program which follows `setup` gives such counts."""
    if setup.rule == "cyclic":
        return float(np.all(own == reference[0]))
    # Ranks alone would pass one middling count that comes in every run.
    sides = own, reference
    distance = (np.abs(side - np.median(np.r_[sides])) for side in sides)
    return min(1, 2 * rank_p_value(*sides), 2 * rank_p_value(*distance))


def _explanations(own: Floats, request: Request, reference: Floats) -> Iterator[Explanation]:
    """Each known mistake that counts can show, with how well it fits these."""
    setup, is_constant = request.setup, own.min() == own.max()

    def explanation(mistake: Mistake, p_value: float, *details: str) -> Explanation:
        return Explanation(mistake.label, " ".join([mistake.message, *details]), p_value)

    if not is_constant or setup.rule == "cyclic" or setup.always_halts:
        off_by_one = next(each for each in counting.COUNTING if each.label == "count-off-by-one")
        for excess, detail in (1, "It is one too high."), (-1, "It is one too low."):
            yield explanation(off_by_one, _p_value(own - excess, reference, setup), detail)
    if is_constant and reference.min() < reference.max():
        share = min(np.mean(reference <= own[0]), np.mean(reference >= own[0]))
        yield explanation(ordering.NO_CHANCE[0], min(1, 2 * float(share)))
    setup = replace(setup, runs=1000)
    for mistake, variant in () if setup.always_halts else _variants(setup):
        # One repeated count says nothing in favour of a rule whose counts vary.
        if variant == setup or (is_constant and variant.rule != "cyclic"):
            continue
        with contextlib.suppress(NoEnd):
            runs = run(variant, request.data, None, request.seed + 1, FULL_EFFORT / 10)
            if variant.rule == "cyclic" or len(runs.updates) >= FEWEST_RUNS:
                differences = (
                    f"As if: {s}" for s in variant.describe() if s not in setup.describe()
                )
                p_value = _p_value(own, runs.updates.astype(float), variant)
                yield explanation(mistake, p_value, *differences)


def _variants(setup: Setup) -> Iterator[tuple[Mistake, Setup]]:
    """The setup with one choice changed at a time, and the mistake that each change is."""
    for rule in _ORDERS:
        yield _wrong_order(setup.rule, rule), replace(setup, rule=rule)
    yield updating.BIAS_NOT_UPDATED, replace(setup, x0=0)
    yield _OTHER_X0, replace(setup, x0=1 / setup.scale)
    for sign0 in "-1", "+1", "mistake":
        yield _OTHER_TIE, replace(setup, sign0=sign0)
    if setup.rule in ("random", "repeat"):
        for patience in 1, 2, 5, 10, UNTIL_CLEAN:
            yield ordering.random_stops(setup.patience)[0], replace(setup, patience=patience)


def _wrong_order(asked: RuleName, followed: RuleName) -> Mistake:
    if {asked, followed} == {"random", "repeat"}:
        return ordering.MOVES_ON if asked == "repeat" else ordering.KEEPS_CORRECTING
    known = {"cyclic": ordering.GIVEN_ORDER, "shuffled": ordering.SHUFFLED_ORDER}
    orders = [m for m in known.get(asked, ordering.NOT_RANDOM_PICKS) if m.label == "wrong-order"]
    return next((m for m in orders if {"order": _ORDERS[followed]} in m.variations), orders[0])
