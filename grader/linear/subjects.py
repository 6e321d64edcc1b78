"""The readings and the probes of a perceptron, and helpers for those of other linear learners."""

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
from grader.linear.learner import Learner
from grader.linear.probes import (
    Probes,
    chain,
    coarse,
    fine,
    lopsided,
    outlying,
    split,
    stored,
)
from grader.linear.subject import LinearSubject
from grader.linear.unusual import for_perceptron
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
    """The subject for a perceptron that should follow `learner`.

    `open_choices` are what the statement leaves open besides ties, `extra` more arguments.
    """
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
        unseen = stored(next(probes.drawn(fine(4, 2), rng, updates=(3, 7), tags=True)))
        opening = [
            *((case, 4) for case in plain),
            *((cases[0], 30) for cases in small),
            *((cases[0], 6) for cases in chains),
            (ties_often[0], 12),
            (unseen, 20),
        ]
        pool = list(itertools.chain(*small, *chains, ties_often))
        pool += probes.fixed(6 if learner.resume == "same" else 3, lopsided(3), updates=(8, 20))
        # Longer runs tell the closest rivals apart: other shuffles, or a slightly longer streak.
        if learner.order == "shuffled":
            pool += probes.fixed(3, fine(4, 2), updates=(9, 16))
        else:
            pool += probes.fixed(1, chain(3, 10), updates=(80, 200))
    else:
        shapes = [(n, d) for n in (3, 4, 5, 7) for d in (1, 2, 3)]
        opening = once(
            plain,
            *(take(1, probes.drawn(fine(*s), rng, updates=(3, 30), tags=True)) for s in shapes),
            *(take(4, probes.drawn(coarse(n, 2), rng, updates=(2, 20))) for n in (2, 3, 4, 5)),
            take(2, probes.drawn(split(20, 3), rng, updates=(8, 60), tags=True)),
        )
        # Under some seeds no drawn example needs two updates in a row.
        pool = probes.fixed(3, lopsided(3), updates=(8, 20))
    pool.append(probes.long())

    def second_look() -> list[tuple[Case, int]]:
        # The wrong ways to shuffle have too many outcomes to list for more than four rows.
        is_shuffled = learner.order == "shuffled"
        longer = probes.fixed(3, fine(4, 2), updates=(6, 12))
        if not is_shuffled:
            longer[-1:] = probes.fixed(1, fine(5, 2), updates=(4, 7))
        far = probes.fixed(1, outlying(separable=True, negatives=2 - is_shuffled), updates=(1, 12))
        # Even from a regression's weights, this one takes many updates.
        hard = probes.case([[-0.5, -3], [0, 2.5], [2.0, 1], [0.5, 0.5]], [-1, 1, 1, -1])
        return [(case, 2) for case in [*longer, *far, stored(hard)]]

    readings = readings_of(learner, ties, open_choices)
    # Some programs force the first update, and only then let a tie predict a label.
    readings += [replace(r, first_tie="mistake") for r in readings if r.tie in ("-1", "+1")]
    return LinearSubject(
        function=str(task.problem.function),
        learner=learner,
        unusual=lambda n, d: for_perceptron(probes, n, d),
        probes=probes,
        returns=("w", "updates") if has_x0 else ("w", "theta", "updates"),
        readings=readings,
        common_readings=readings[:3],
        allowed=allowed_by(task, readings),
        mistakes=mistakes,
        opening=opening,
        pool=pool,
        second_look=second_look if is_random else list,
        small_cases=lambda: by_size(
            probes.fixed(count, coarse(n, 2, size), updates=(1, 7), tags=False)
            for n, size, count in [(2, 1, 12), (3, 1, 14), (3, 2, 10), (4, 2, 16)]
        ),
    )


def readings_of(learner: Learner, ties: Sequence[str], choices: Sequence[Change]) -> list[Learner]:
    readings = [replace(learner, tie=tie, **choice) for choice in choices for tie in ties]
    if learner.order in ("given", "shuffled"):
        # Stopping at the end of a clean pass tosses a few more coins, and changes nothing else.
        readings += [replace(r, whole_passes=True) for r in readings if r.tie == "coin"]
    return readings


def allowed_by(task: Task, readings: list[Learner]) -> list[Learner]:
    tie = task.settings.get("sign0", "any")
    return [r for r in readings if tie == "any" or (r.tie, r.first_tie) == (tie, None)]


def take(count: int, cases: Iterator[Case]) -> list[Case]:
    return list(itertools.islice(cases, count))


def once(*groups: Iterable[Case]) -> list[tuple[Case, int]]:
    return [(case, 1) for group in groups for case in group]


def by_size(groups: Iterable[Iterable[Case]]) -> list[Case]:
    cases = itertools.chain.from_iterable(groups)
    return sorted(cases, key=lambda case: (*case.X.shape, case.work, np.abs(case.X).sum()))
