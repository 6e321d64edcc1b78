"""Tries a function that is right on the probes on large and unusual inputs as well."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from msgspec import structs

from grader.judge.case import Answer, Case
from grader.judge.checks.outcome import Failure, failure_from
from grader.judge.checks.trial import Trial
from grader.judge.counting import counts_agree
from grader.judge.distribution import Algorithm, distribution_of
from grader.judge.evidence import Breakdown, Evidence
from grader.judge.explaining.examples import by_frequency, example
from grader.judge.frequency import URNS_PER_CASE
from grader.judge.mistake import Change
from grader.judge.sequential import fits_frequencies, repeat_flukes
from grader.judge.subject import Subject
from grader.judge.verdict import TEST_SHARE, Verdict
from grader.result import Example, Feedback, Status

_HINT = "Look for a number in your code that limits it: a size, a cap, a tolerance or a rounding."
_LARGEST_EXAMPLE = 300
LARGE = 2000
"""From this much work on, a run's time limit follows the function's own speed on the homework."""
_TIMES_SLOWER, _MOST_CPU_SECONDS = 300, 60.0
"""Ten times the visits, each ten times as dear, with threefold room."""
_RIVAL_BEHIND, _UNLIKELY = -4.0, -4.5
"""In nats."""


@dataclass(frozen=True)
class Unusual:
    """One input of a kind that the probes do not cover."""

    kind: str
    """It completes the sentence "Your function goes wrong …"."""
    case: Case
    runs: int = 1
    rivals: Sequence[Change] = ()
    """Wrong rules that differ here only in their odds."""
    assumes: Change = field(default_factory=dict)
    """Settles choices that cannot matter on this case, and that are slow to follow."""


def try_unusual(trial: Trial, subject: Subject, verdict: Verdict, tries: Sequence[Unusual]) -> None:
    """Raises `Failure` for the first of `tries` on which the function leaves its rule."""
    risk = trial.task.risk * TEST_SHARE / max(len(tries), 1)
    for each in tries:
        rules = list(dict.fromkeys(structs.replace(r, **each.assumes) for r in verdict.rules))
        case, evidence = each.case, Evidence(trial, replace(subject, readings=rules))
        if case.work >= LARGE:
            evidence.more_seconds = min(_TIMES_SLOWER * trial.slowest_run, _MOST_CPU_SECONDS)
        try:
            evidence.draw([(case, each.runs)])
            rule = next((r for r in rules if _stands(evidence, r, each, risk)), None)
            for fault in evidence.hangs.values():
                raise Breakdown(failure_from(fault), case)
        except Breakdown as breakdown:
            raise _no_answer(breakdown, each, evidence, rules[0]) from None
        checks_count = "count" not in verdict.failures
        # The other rules' long runs are slow to follow, and matter only if this one disagrees.
        miscounts = rule and checks_count and not counts_agree(evidence, rule)
        miscounts = miscounts and not counts_agree(evidence, *rules)
        if evidence.library_fit or miscounts or not rule:
            raise _wrong_answer(each, evidence, rules)


def _stands(evidence: Evidence, rule: Algorithm, tried: Unusual, risk: float) -> bool:
    """Draws more runs while a rival is close behind, or while the frequencies look odd."""
    threshold = math.log((len(tried.rivals) + URNS_PER_CASE) / risk)
    rivals = [structs.replace(rule, **change) for change in tried.rivals]
    (case,) = evidence.seen

    def lead() -> float:
        best = max(map(evidence.log_likelihood, rivals), default=-math.inf)
        return best - evidence.log_likelihood(rule)

    if evidence.log_likelihood(rule) > -math.inf:
        repeat_flukes(evidence, rule, _UNLIKELY)
    while _RIVAL_BEHIND < lead() < threshold and not evidence.exhausted:
        evidence.draw([(case, 1)])
    return not lead() >= threshold and fits_frequencies(evidence, rule, threshold)


def _no_answer(
    breakdown: Breakdown, tried: Unusual, evidence: Evidence, rule: Algorithm
) -> Failure:
    feedback = breakdown.feedback
    if breakdown.status is not Status.FAILED:
        return breakdown
    if evidence.hangs and evidence.more_seconds >= _MOST_CPU_SECONDS:
        message = f"Your code is too slow for the grader to try it {tried.kind}."
        return Failure(message, status=Status.NEEDS_REVIEW)
    breakdown.feedback = structs.replace(
        feedback,
        message=f"Your function gives no result {tried.kind}.",
        got=feedback.message,
        # The same `return` served on small data, so the run never reached it.
        hint=_HINT if "bad-return" in breakdown.mistakes else feedback.hint,
        example=_if_small(example(evidence.subject, rule, tried.case, "no result"), tried.case),
    )
    return breakdown


def _wrong_answer(tried: Unusual, evidence: Evidence, rules: Sequence[Algorithm]) -> Failure:
    subject, case = evidence.subject, tried.case

    def is_possible(answer: Answer) -> bool:
        distribution = distribution_of(rules[0], case)
        counts = {tally.updates for tally in distribution.tallies_of(answer.values)}
        is_counted = answer.updates is None or answer.updates in counts
        return bool(distribution.chance(answer.values)) and is_counted

    shown: Example | None
    if wrong := next((a for _, a in evidence.answers() if not is_possible(a)), None):
        shown = example(subject, rules[0], case, wrong)
    else:
        shown = by_frequency(subject, rules[0], case, evidence.seen[case])
    message = f"Your function is right on small data of the usual kind, but not {tried.kind}."
    if not shown or _if_small(shown, case):
        return Failure(Feedback(message, hint=_HINT, example=shown))
    return Failure(Feedback(message, expected=shown.expected, got=shown.got, hint=_HINT))


def _if_small(shown: Example, case: Case) -> Example | None:
    return shown if sum(map(np.size, case.args.values())) <= _LARGEST_EXAMPLE else None
