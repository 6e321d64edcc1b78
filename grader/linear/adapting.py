"""Fits a problem to code that was not written for it: one size of X, or no weights to see."""

import contextlib
import functools
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from grader.checks.trial import Adapted, Trial
from grader.linear.learner import Learner
from grader.linear.mistakes.counting import COUNT_ALONE, true_count
from grader.linear.pocket import Pocket
from grader.linear.subject import LinearSubject
from grader.linear.updates import add, multiply
from grader.method.case import Case
from grader.method.evidence import Breakdown, Evidence
from grader.method.mistake import Change
from grader.method.sequential import standing_readings
from grader.method.tags import untagged
from grader.method.verdict import RISK_SHARE, Verdict, examine
from grader.result import Note

_LONG_RUN = 200
"""Such code often has a cap on its steps, which its own assignment did not forbid."""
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
_ONE_PASS = Note(
    "one-pass",
    "You go through the examples once, as online Winnow does. "
    "The statement asks you to go round until all are right.",
)


@functools.lru_cache(maxsize=4)
def adapted_subject(subject: LinearSubject, adapted: Adapted) -> LinearSubject:
    def cases(given: Iterable[Case]) -> list[Case]:
        return [case for case, _ in plans((case, 1) for case in given)]

    def plans(given: Iterable[tuple[Case, int]]) -> list[tuple[Case, int]]:
        return [(new, runs) for case, runs in given if (new := fit(case))]

    @functools.cache
    def fit(case: Case) -> Case | None:
        # Winnow's long run is a wide one.
        is_long = max(case.horizon, case.X.shape[1]) >= _LONG_RUN
        return None if is_long else fitted(case, adapted)

    reshaped = replace(
        subject,
        unexposed=adapted.unexposed,
        any_rate=subject.learner.promote is add,
        opening=plans(subject.opening),
        pool=cases(subject.pool),
        second_look=lambda: plans(subject.second_look()),
        small_cases=lambda: cases(subject.small_cases()),
    )
    return _by_count_alone(reshaped) if "w" in adapted.unexposed else reshaped


def allowed_variant(trial: Trial, subject: LinearSubject) -> Verdict | None:
    """The verdict under the first of other courses' variants that the code follows."""
    for change, notes in _variants(subject.learner):
        variant = subject.with_readings(**change)
        # Only a variant that stands is examined, since explaining a failure is slow.
        evidence = Evidence(trial, variant)
        with contextlib.suppress(Breakdown):
            evidence.draw(variant.opening)
            stands = standing_readings(evidence, trial.task.risk * RISK_SHARE)
            if stands and (verdict := examine(trial, variant)).readings:
                trial.notes += notes
                if _ONE_PASS in notes:
                    verdict.unjudged["stop"] = "Your code makes one pass, so this was not judged."
                return verdict
    return None


def _variants(stated: Learner) -> Iterator[tuple[Change, list[Note]]]:
    if isinstance(stated, Pocket):
        variants = itertools.product((stated.order, "shuffled", "reshuffled"), ("fewer", "no-more"))
        for order, swaps_on in itertools.islice(variants, 1, None):
            notes = [_SCANS] * (order != stated.order) + [_SWAPS_ON_TIES] * (swaps_on != "fewer")
            yield {"order": order, "swaps_on": swaps_on}, notes
    elif stated.promote is multiply:
        yield {"reset": "counts-on"}, [_ONE_PASS]


def fitted(case: Case, adapted: Adapted | None) -> Case | None:
    """The same exercise, with blank columns and with copies of its rows. None if it cannot be."""
    if adapted is None or not (adapted.rows or adapted.columns or "w" in adapted.unexposed):
        return case
    case = untagged(case)
    n, d = case.X.shape
    copies, left_over = divmod(adapted.rows or n, n)
    blank = (adapted.columns or d) - d
    if left_over or blank < 0:
        return None
    return replace(
        case,
        args=case.args | {"X": np.pad(case.X, [(0, 0), (0, blank)])},
        copies=copies,
        horizon=case.horizon + blank,
        work=case.work * copies,
        stored_as=case.stored_as and f"{case.stored_as}/{blank}/{copies}",
    )


def _by_count_alone(subject: LinearSubject) -> LinearSubject:
    """Signs and guesses are read off the weights, so only whole rules are left to name."""
    rules = [replace(m, sign=None, guesses=None, sketches=None) for m in subject.mistakes]
    return replace(
        subject.with_readings(reports=true_count),
        mistakes=[*COUNT_ALONE, *(mistake for mistake in rules if mistake.variations)],
    )
