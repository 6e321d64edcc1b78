"""The readings and the probes of each family of linear learners."""

import dataclasses
import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader.course.assignment import Task
from grader.judge.case import Case
from grader.judge.checks.trial import generator
from grader.judge.mistake import Change, Mistake
from grader.judge.tags import untagged
from grader.linear.learner import Learner
from grader.linear.pocket import FIRST_POCKETS, Pocket
from grader.linear.probes import (
    Draw,
    Probes,
    chain,
    coarse,
    crossed,
    fine,
    lopsided,
    ored,
    outlying,
    split,
    stored,
)
from grader.linear.subject import LinearSubject
from grader.sandbox.calls import RNG

TIES = "-1", "mistake", "+1", "coin"


def perceptron_subject(
    task: Task,
    learner: Learner,
    mistakes: Sequence[Mistake],
    *,
    open_choices: Sequence[Change] = ({},),
    ties: Sequence[str] = TIES,
    **extra: Any,
) -> LinearSubject:
    """`open_choices` are what the statement leaves open besides ties, `extra` more arguments."""
    is_random = learner.order != "given"
    has_x0 = learner.last_input is None
    widest = replace(learner, tie="coin" if "coin" in ties else ties[0])
    probes = Probes(widest, extra | ({"rng": RNG} if is_random else {}), has_x0)
    rng = generator(task, "probes")
    # Twins show the start, on their blank column, the size of a step, and whether an example that
    # is already right gets corrected.
    plain = [probes.case(np.tile([-1.5, 0], (2, 1)), [y, y], tags=True) for y in (1, -1)]
    plain = [dataclasses.replace(case, horizon=15) for case in plain]
    if is_random:
        small = [probes.fixed(3, fine(n, 2), updates=(4, 8)) for n in (3, 4)]
        chains = [probes.fixed(1, chain(n, 4), updates=(15, 40)) for n in (3, 4)]
        ties_often = probes.fixed(3, coarse(4, 2, 1), updates=(3, 7), tags=False)
        unseen = next(probes.drawn(fine(4, 2), rng, updates=(3, 7), tags=True))
        opening = [
            *((case, 4) for case in plain),
            *((cases[0], 30) for cases in small),
            *((cases[0], 6) for cases in chains),
            (ties_often[0], 12),
            (unseen, 20),
        ]
        pool = list(itertools.chain(*small, *chains, ties_often))
        if learner.resume == "same":
            pool += probes.fixed(6, lopsided(3), updates=(8, 20))
    else:
        shapes = [(n, d) for n in (3, 4, 5, 7) for d in (1, 2, 3)]
        opening = _once(
            plain,
            *(_take(1, probes.drawn(fine(*s), rng, updates=(3, 30), tags=True)) for s in shapes),
            *(_take(4, probes.drawn(coarse(n, 2), rng, updates=(2, 20))) for n in (2, 3, 4, 5)),
            _take(2, probes.drawn(split(20, 3), rng, updates=(8, 60), tags=True)),
        )
        pool = []
    pool.append(probes.long())

    def second_look() -> list[tuple[Case, int]]:
        # The wrong ways to shuffle have too many outcomes to list for more than four rows.
        is_shuffled = learner.order == "shuffled"
        longer = probes.fixed(3, fine(4 if is_shuffled else 5, 2), updates=(6, 12))
        far = probes.fixed(1, outlying(separable=True, negatives=2 - is_shuffled), updates=(1, 12))
        # Even from a regression's weights, this one takes many updates.
        hard = probes.case([[-0.5, -3], [0, 2.5], [2.0, 1], [0.5, 0.5]], [-1, 1, 1, -1])
        return [(case, 2) for case in [*longer, *far, stored(hard)]]

    readings = _readings(learner, ties, open_choices)
    # Some programs force the first update, and only then let a tie predict a label.
    readings += [replace(r, first_tie="mistake") for r in readings if r.tie in ("-1", "+1")]
    return LinearSubject(
        function=str(task.problem.function),
        learner=learner,
        probes=probes,
        returns=("w", "updates") if has_x0 else ("w", "theta", "updates"),
        readings=readings,
        common_readings=readings[:3],
        allowed=_allowed(task, readings),
        mistakes=mistakes,
        opening=opening,
        pool=pool,
        second_look=second_look if is_random else list,
        small_cases=lambda: _by_size(
            probes.fixed(count, coarse(n, 2, size), updates=(1, 7), tags=False)
            for n, size, count in [(2, 1, 12), (3, 1, 14), (3, 2, 10), (4, 2, 16)]
        ),
    )


def pocket_subject(task: Task, mistakes: Sequence[Mistake]) -> LinearSubject:
    """No probe here runs out of mistakes, so that mishandling that case costs one check alone."""
    learner = Pocket()
    probes = Probes(learner, {"max_updates": 1, "rng": RNG})
    rng = generator(task, "probes")

    def drawn(n: int, budget: int) -> Case:
        cases = probes.drawn(crossed(n), rng, updates=(1, budget), tags=True, max_updates=budget)
        return next(cases)

    def fixed(count: int, draw: Draw, budget: int, tags: bool = True) -> list[Case]:
        return probes.fixed(count, draw, updates=(1, budget), tags=tags, max_updates=budget)

    plain = probes.case(np.array([[0.5, 0, -1.5], [-1, 0, 2]]), np.array([1, -1]), tags=True)
    readings = _readings(learner, TIES, [{"first_pocket": first} for first in FIRST_POCKETS])
    tie = task.settings["sign0"]
    return LinearSubject(
        function=str(task.problem.function),
        learner=learner,
        probes=probes,
        returns=("w",),
        readings=readings,
        common_readings=[r for r in readings if r.tie != "coin" and _pockets_by(r, r.tie)],
        allowed=[r for r in _allowed(task, readings) if tie == "any" or _pockets_by(r, tie)],
        mistakes=mistakes,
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
            for case in _by_size([_tie_free(probes, n, budget)])
        ],
    )


def winnow_subject(task: Task, learner: Learner, mistakes: Sequence[Mistake]) -> LinearSubject:
    probes = Probes(replace(learner, tie="coin"), {}, has_x0=False)
    rng = generator(task, "probes")
    shapes = [(n, d) for d in (2, 3, 4, 5, 6, 8) for n in (2, 3, 5, 8)]
    # Blank rows need no update, and so show the start. One input among many needs many passes.
    blank = probes.case(np.zeros((2, 3)), -np.ones(2))
    wide = Case({"X": np.eye(2, 4096), "y": np.array([1.0, -1])}, work=500)
    readings = _readings(learner, [*TIES, "no-update"], [{}])
    return LinearSubject(
        function=str(task.problem.function),
        learner=learner,
        probes=probes,
        returns=("w", "updates") if learner.last_input is None else ("w", "theta", "updates"),
        readings=readings,
        common_readings=readings[:3],
        allowed=_allowed(task, readings),
        mistakes=mistakes,
        opening=_once(
            [blank, probes.case([[1, 1, 0]] * 2, [1, 1])],
            *(_take(2, probes.drawn(ored(n, d), rng, updates=(2, 20))) for n, d in shapes),
            probes.fixed(6, ored(12, 8), updates=(11, 30), tags=False),
            [wide] if learner.last_input is None else [],
        ),
        small_cases=lambda: _by_size(
            probes.fixed(6, ored(n, d), updates=(1, 8), tags=False)
            for n in (2, 3, 4)
            for d in (2, 3, 4)
        ),
    )


def _readings(learner: Learner, ties: Sequence[str], choices: Sequence[Change]) -> list[Learner]:
    readings = [replace(learner, tie=tie, **choice) for choice in choices for tie in ties]
    if learner.order in ("given", "shuffled"):
        # Stopping at the end of a clean pass tosses a few more coins, and changes nothing else.
        readings += [replace(r, whole_passes=True) for r in readings if r.tie == "coin"]
    return readings


def _allowed(task: Task, readings: list[Learner]) -> list[Learner]:
    tie = task.settings.get("sign0", "any")
    return [r for r in readings if tie == "any" or (r.tie, r.first_tie) == (tie, None)]


def _pockets_by(reading: Learner, tie: str) -> bool:
    return isinstance(reading, Pocket) and reading.first_pocket in ("empty", tie)


def _tie_free(probes: Probes, n: int, budget: int) -> Iterator[Case]:
    found = probes.fixed(4, crossed(n, 2), updates=(1, budget), max_updates=budget)
    return map(untagged, found)


def _take(count: int, cases: Iterator[Case]) -> list[Case]:
    return list(itertools.islice(cases, count))


def _once(*groups: Iterable[Case]) -> list[tuple[Case, int]]:
    return [(case, 1) for group in groups for case in group]


def _by_size(groups: Iterable[Iterable[Case]]) -> list[Case]:
    cases = itertools.chain.from_iterable(groups)
    return sorted(cases, key=lambda case: (*case.X.shape, case.work, np.abs(case.X).sum()))
