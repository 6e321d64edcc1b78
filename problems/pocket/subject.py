"""The readings of the pocket algorithm, and the inputs on which it is examined."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from grader.authoring import RNG, Case, Note, Task, Unusual, generator, untagged
from grader.linear.learner import Learner
from grader.linear.probes import Draw, Points, Probes, coarse, fine, named, outlying, stored
from grader.linear.subject import LinearSubject, Variant
from grader.linear.subjects import TIES, allowed_by, by_size, readings_of
from grader.linear.unusual import (
    REPEATED,
    odd_case,
    of_odd_values,
    repeated_first_pick,
    shares,
    tall,
    with_arguments,
)
from reference.scoring import Floats

from .algorithm import AFTER_ONE_VISIT, FIRST_POCKETS, Pocket
from .mistakes import BETWEEN_PASSES, IN_A_SCAN, MISTAKES

_SCANS = Note(
    "shuffled-scan",
    "You go through the examples in a shuffled order, as some courses allow. "
    "The statement asks for a fresh random pick among the mistakes.",
)
_SWAPS_ON_TIES = Note(
    "equally-good-pocket",
    "You also replace the pocket when the new weights are just as good, as some courses allow. "
    "The statement asks for strictly fewer mistakes.",
)
_NOISY = [[-1.25, 2], [2.0, 0], [-1.5, 0.25], [8.25, -4.25]], [1, -1, -1, 1]
_WHOLE_AND_NOISY = [[2, -7], [-2, 1], [0, -1], [-1, 0], [0, -3]], [-1, -1, 1, -1, 1]
_LONGEST_BUDGET, _BUDGET_OF_A_LOOP = 2000, 9
_EMPTY_POCKET = {"first_pocket": "empty"}


@dataclass(frozen=True, eq=False, kw_only=True)
class PocketSubject(LinearSubject):
    def variants(self, wrong: set[str]) -> Iterator[Variant]:
        stated = self.learner.order
        variants = itertools.product((stated, "shuffled", "reshuffled"), ("fewer", "no-more"))
        for order, swaps_on in [*variants][1:] if wrong & {"order", "pocket", "stop"} else ():
            notes = [_SCANS] * (order != stated) + [_SWAPS_ON_TIES] * (swaps_on != "fewer")
            other_picks = {"e-in": "The reference runs pick their mistakes in another way."}
            change = {"order": order, "swaps_on": swaps_on}
            own = {"shuffled": IN_A_SCAN, "reshuffled": [BETWEEN_PASSES]}.get(order, ())
            yield Variant(
                change, notes, other_picks if order != stated else {}, own, _tosses_no_coin
            )

    def loop_case(self, X: Floats, y: Floats) -> Case | None:
        case = super().loop_case(X, y)
        return case and replace(case, args=case.args | {"max_updates": _BUDGET_OF_A_LOOP})


def subject(task: Task) -> LinearSubject:
    """The pocket algorithm's subject.

    No probe here runs out of mistakes, so that mishandling that case costs one check alone.
    """
    learner = Pocket()
    probes = Probes(learner, {"max_updates": 1, "rng": RNG})
    rng = generator(task, "probes")

    def drawn(n: int, budget: int) -> Case:
        cases = probes.drawn(crossed(n), rng, updates=(1, budget), tags=True, max_updates=budget)
        return stored(next(cases))

    def fixed(count: int, draw: Draw, budget: int, tags: bool = True) -> list[Case]:
        return probes.fixed(count, draw, updates=(1, budget), tags=tags, max_updates=budget)

    plain = probes.case(np.array([[0.5, 0, -1.5], [-1, 0, 2]]), np.array([1, -1]), tags=True)
    readings = readings_of(learner, TIES, [{"first_pocket": first} for first in FIRST_POCKETS])
    readings += readings_of(learner, ["-1", "+1"], [{"first_pocket": AFTER_ONE_VISIT}])
    tie = task.settings["sign0"]
    return PocketSubject(
        function=str(task.problem.function),
        learner=learner,
        probes=probes,
        returns=("w",),
        readings=readings,
        common_readings=[r for r in readings if r.tie != "coin" and _pockets_by(r, r.tie)],
        allowed=[
            r
            for r in allowed_by(task, readings)
            if tie == "any" or _pockets_by(r, tie, AFTER_ONE_VISIT)
        ],
        mistakes=MISTAKES,
        unusual=lambda n, d: _unusual(probes, n, d, 10 * task.settings["max_updates"]),
        opening=[(plain, 8), *((drawn(n, b), 20) for n, b in [(5, 1), (4, 2), (6, 3), (5, 5)])],
        pool=[
            case for n in (4, 6) for budget in (1, 2, 4) for case in fixed(2, crossed(n), budget)
        ],
        second_look=lambda: [
            *((case, 12) for case in fixed(1, outlying(separable=False), 1)),
            *((case, 2) for case in fixed(6, crossed(6), 4)),
        ],
        small_cases=lambda: [
            case
            for n, budget in [(3, 1), (3, 2), (4, 1), (4, 2), (4, 3), (5, 2), (5, 3)]
            for case in by_size([_tie_free(probes, n, budget)])
        ],
    )


def _unusual(probes: Probes, n: int, d: int, budget: int) -> Iterator[Unusual]:
    yield from of_odd_values(with_arguments(probes, max_updates=3), _NOISY, _WHOLE_AND_NOISY, d)
    yield repeated_first_pick(probes, np.array([[1, 2], [2, 1], [1.5, 1.5]]), [1, 1, -1])

    # Here the best weights are others if each example counts only once.
    X = np.array([[-8, -10], [-10, -18], [6, 7], [7, 8], [-7, -6]]) / 4
    case = odd_case(with_arguments(probes, max_updates=3), X, [-1, 1, 1, -1, 1])
    yield replace(tall(case, (7, 1, 4, 1, 4), visits=6, runs=8), kind=REPEATED)

    # Two close points take under 1.5·h² updates, and only the last of them improves the pocket.
    height = max(4, math.isqrt(int(min(budget, _LONGEST_BUDGET) / 1.5)))
    case = odd_case(
        with_arguments(probes, max_updates=budget), [[height, 1.8125], [height, 1.0625]], [1, -1]
    )
    # In so many copies, no coin makes w = 0 look perfect.
    long = tall(replace(case, horizon=budget), (25, 25), visits=height**2)
    yield replace(long, kind=f"with a budget of {budget:,} updates", assumes=_EMPTY_POCKET)

    # An update puts one kind of example right for good, and all that have had none wrong. So the
    # last weights are the best by far, whatever the pocket began with.
    for times, runs in (shares(n, 8), 3), ((*shares(n - 4, 4), 1, 1, 1), 1):
        y = np.resize([1, -1], len(times))
        X = (4 * len(y) * np.eye(len(y)) - 1) * y[:, None]
        many = tall(
            odd_case(with_arguments(probes, max_updates=6), X, y), times, visits=12, runs=runs
        )
        yield replace(many, assumes=_EMPTY_POCKET)


def _tosses_no_coin(reading: object) -> bool:
    """No other course settles a tie so, and coins multiply the runs of every shuffle."""
    return isinstance(reading, Pocket) and "coin" not in reading.tie + reading.first_pocket


def _pockets_by(reading: Learner, *firsts: str) -> bool:
    return isinstance(reading, Pocket) and reading.first_pocket in ("empty", *firsts)


def _tie_free(probes: Probes, n: int, budget: int) -> Iterator[Case]:
    found = probes.fixed(4, crossed(n, 2), updates=(1, budget), max_updates=budget)
    return map(untagged, found)


def crossed(n: int, size: int | None = None) -> Draw:
    """Points that no line separates: one lies between two of the other label.

    w can come back to 0, which is a tie, after 4 updates on coarse points and 6 on fine ones.
    """

    def draw(rng: Generator) -> Points:
        X, y = (coarse(n, 2, size) if size else fine(n, 2))(rng)
        X[1] = X[0] + (2 if size else 3) * (X[2] - X[0])
        y[:3] = y[0] * np.array([1, 1, -1])
        order = rng.permutation(n)
        return X[order], y[order]

    return named(draw, n, size or 0)
