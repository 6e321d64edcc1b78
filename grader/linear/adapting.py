"""Fits a problem to code that was not written for it: one size of X, or no weights to see."""

import contextlib
import functools
import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from msgspec import structs

from grader.judge.case import Case
from grader.judge.checks.trial import Adapted, Trial
from grader.judge.distribution import Algorithm
from grader.judge.evidence import DECISIVE_LEAD, Breakdown, Evidence
from grader.judge.examining import examine
from grader.judge.sequential import challenge, standing_readings
from grader.judge.verdict import RISK_SHARE, TOO_SLOW, Verdict
from grader.linear.mistakes.counting import COUNT_ALONE, true_count
from grader.linear.probes import fitted
from grader.linear.subject import LinearSubject, Variant

_LONG_RUN = 200
"""Such code often has a cap on its steps, which its own assignment did not forbid."""
_RUNS_ON_THE_POOL = 12
_FEW_ROWS = 5
"""The shuffles of more rows are slow to list."""


@functools.lru_cache(maxsize=4)
def adapted_subject(subject: LinearSubject, adapted: Adapted) -> LinearSubject:
    def cases(given: Iterable[Case]) -> list[Case]:
        return [case for case, _ in plans((case, 1) for case in given)]

    def plans(given: Iterable[tuple[Case, int]]) -> list[tuple[Case, int]]:
        return [(new, runs) for case, runs in given if (new := fit(case))]

    @functools.cache
    def fit(case: Case) -> Case | None:
        is_long = max(case.horizon, case.X.shape[1]) >= _LONG_RUN
        # With a budget it may count on noisy data, and two points are never that.
        is_clean = subject.learner.cap is not None and len(case.y) <= 2
        return None if adapted.lenient and (is_long or is_clean) else fitted(case, adapted)

    reshaped = replace(
        subject if adapted.rate == 1 else subject.with_readings({"rate": adapted.rate}),
        unexposed=adapted.unexposed,
        adapted=adapted,
        # Two mistakes at once are slow to look for, so other courses' variants come first.
        names_pairs=subject.names_pairs and not adapted.lenient,
        opening=plans(subject.opening),
        pool=cases(subject.pool),
        second_look=lambda: plans(subject.second_look()),
        small_cases=lambda: cases(subject.small_cases()),
    )
    return _by_count_alone(reshaped) if "w" in adapted.unexposed else reshaped


def with_allowances(trial: Trial, subject: LinearSubject, stated: Verdict) -> Verdict:
    """The verdict on code that was written for another course, given that under the statement."""
    verdict = stated
    if stated.failures and not stated.broken:
        verdict = _allowed_variant(trial, subject, stated) or stated
    if not (verdict.rules or verdict.broken or "w" in subject.unexposed):
        verdict = examine(trial, replace(subject, names_pairs=True))
    # Such code is often slow, and nobody may be there to mark it by hand.
    verdict.unjudged |= dict.fromkeys(verdict.undecided, TOO_SLOW)
    return verdict


def _allowed_variant(trial: Trial, subject: LinearSubject, stated: Verdict) -> Verdict | None:
    """The verdict under the first of other courses' variants that the code follows.

    A variant must explain the answers about as well as the mistake that was found does. If none
    does, one with a mistake of its own may.
    """
    wrong, flawed = stated.rules[:1], []
    # With no rule to explain the answers, the order is in doubt whatever else was blamed.
    for allowed in subject.variants({*stated.failures, *["order"] * (not wrong)}):
        variant = _varied(subject, allowed)
        # Only a variant that stands is examined, since explaining a failure is slow.
        evidence = Evidence(trial, variant)
        with contextlib.suppress(Breakdown):
            evidence.draw(variant.opening)
            stands = standing_readings(evidence, trial.task.risk * RISK_SHARE)
            if not stands or _is_beaten(evidence, stands[0], wrong):
                flawed += [(allowed, variant)] * _has_own_mistake(evidence, allowed, wrong)
            elif (verdict := examine(trial, variant)).readings:
                return _allowing(trial, allowed, verdict)
    for allowed, variant in flawed[:1]:
        if (verdict := examine(trial, variant)).rules and verdict.failures:
            return _allowing(trial, allowed, verdict)
    return None


def _varied(subject: LinearSubject, allowed: Variant) -> LinearSubject:
    mistakes = [*allowed.mistakes, *subject.mistakes]
    variant = replace(subject.with_readings(allowed.change), mistakes=mistakes)
    variant = replace(
        variant,
        readings=[*filter(allowed.has_reading, variant.readings)],
        allowed=[*filter(allowed.has_reading, variant.allowed)],
    )
    if "order" not in allowed.change:
        return variant
    pool = [case for case in variant.pool if len(case.y) < _FEW_ROWS]
    opening = [(case, runs) for case, runs in variant.opening if len(case.y) <= _FEW_ROWS]
    opening += [(case, _RUNS_ON_THE_POOL) for case in pool]
    return replace(variant, opening=opening, pool=pool, second_look=list)


def _allowing(trial: Trial, allowed: Variant, verdict: Verdict) -> Verdict:
    trial.notes += allowed.notes
    verdict.unjudged |= allowed.unjudged
    return verdict


def _has_own_mistake(evidence: Evidence, allowed: Variant, wrong: Sequence[Algorithm]) -> bool:
    changes = [change for mistake in allowed.mistakes for change in mistake.variations]
    rules = (structs.replace(r, **c) for r in evidence.subject.common_readings for c in changes)
    best = max(map(evidence.log_likelihood, rules), default=-math.inf)
    return best > max(map(evidence.log_likelihood, wrong), default=-math.inf)


def _is_beaten(evidence: Evidence, variant: Algorithm, wrong: Sequence[Algorithm]) -> bool:
    def is_behind() -> bool:
        best = max(map(evidence.log_likelihood, wrong), default=-math.inf)
        return best > evidence.log_likelihood(variant) + DECISIVE_LEAD

    while not is_behind() and challenge(evidence, variant, wrong):
        pass
    return is_behind()


def _by_count_alone(subject: LinearSubject) -> LinearSubject:
    """Signs and guesses are read off the weights, so only whole rules are left to name."""
    rules = [replace(m, sign=None, guesses=None, sketches=None) for m in subject.mistakes]
    return replace(
        subject.with_readings({"reports": true_count}),
        names_pairs=False,
        mistakes=[*COUNT_ALONE, *(mistake for mistake in rules if mistake.variations)],
    )
