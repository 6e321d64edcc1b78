"""Fits a problem to code that was not written for it: one size of X, or no weights to see."""

import contextlib
import functools
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from grader.judge.case import Case
from grader.judge.checks.trial import Adapted, Trial
from grader.judge.distribution import Algorithm
from grader.judge.evidence import DECISIVE_LEAD, Breakdown, Evidence
from grader.judge.examining import examine
from grader.judge.mistake import Change
from grader.judge.sequential import challenge, standing_readings
from grader.judge.verdict import RISK_SHARE, Verdict
from grader.linear.learner import Learner
from grader.linear.mistakes.counting import COUNT_ALONE, true_count
from grader.linear.pocket import Pocket
from grader.linear.probes import fitted
from grader.linear.subject import LinearSubject
from grader.linear.updates import add, multiply
from grader.result import Note

_LONG_RUN = 200
"""Such code often has a cap on its steps, which its own assignment did not forbid."""
_FEW_ROWS = 5
"""The shuffles of more rows are slow to list."""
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
        return None if is_long and adapted.lenient else fitted(case, adapted)

    reshaped = replace(
        subject,
        unexposed=adapted.unexposed,
        adapted=adapted,
        any_rate=adapted.lenient and subject.learner.promote is add,
        opening=plans(subject.opening),
        pool=cases(subject.pool),
        second_look=lambda: plans(subject.second_look()),
        small_cases=lambda: cases(subject.small_cases()),
    )
    return _by_count_alone(reshaped) if "w" in adapted.unexposed else reshaped


def allowed_variant(
    trial: Trial, subject: LinearSubject, wrong: Sequence[Algorithm]
) -> Verdict | None:
    """The verdict under the first of other courses' variants that the code follows.

    A variant must explain the answers about as well as the `wrong` rules that were found to.
    """
    for change, notes in _variants(subject.learner):
        variant = replace(subject.with_readings(change), any_rate=False)
        if "order" in change:
            opening = [(case, runs) for case, runs in variant.opening if len(case.y) <= _FEW_ROWS]
            pool = [case for case in variant.pool if len(case.y) < _FEW_ROWS]
            variant = replace(variant, opening=opening, pool=pool, second_look=list)
        # Only a variant that stands is examined, since explaining a failure is slow.
        evidence = Evidence(trial, variant)
        with contextlib.suppress(Breakdown):
            evidence.draw(variant.opening)
            stands = standing_readings(evidence, trial.task.risk * RISK_SHARE)
            if (
                stands
                and not _is_beaten(evidence, stands[0], wrong)
                and (verdict := examine(trial, variant)).readings
            ):
                trial.notes += notes
                if _ONE_PASS in notes:
                    verdict.unjudged["stop"] = "Your code makes one pass, so this was not judged."
                return verdict
    return None


def _is_beaten(evidence: Evidence, variant: Algorithm, wrong: Sequence[Algorithm]) -> bool:
    def is_behind() -> bool:
        best = max(map(evidence.log_likelihood, wrong), default=-math.inf)
        return best > evidence.log_likelihood(variant) + DECISIVE_LEAD

    while not is_behind() and challenge(evidence, variant, wrong):
        pass
    return is_behind()


def _variants(stated: Learner) -> Iterator[tuple[Change, list[Note]]]:
    if isinstance(stated, Pocket):
        variants = itertools.product((stated.order, "shuffled", "reshuffled"), ("fewer", "no-more"))
        for order, swaps_on in itertools.islice(variants, 1, None):
            notes = [_SCANS] * (order != stated.order) + [_SWAPS_ON_TIES] * (swaps_on != "fewer")
            yield {"order": order, "swaps_on": swaps_on}, notes
    elif stated.promote is multiply:
        yield {"reset": "counts-on"}, [_ONE_PASS]


def _by_count_alone(subject: LinearSubject) -> LinearSubject:
    """Signs and guesses are read off the weights, so only whole rules are left to name."""
    rules = [replace(m, sign=None, guesses=None, sketches=None) for m in subject.mistakes]
    return replace(
        subject.with_readings({"reports": true_count}),
        any_rate=False,
        mistakes=[*COUNT_ALONE, *(mistake for mistake in rules if mistake.variations)],
    )
