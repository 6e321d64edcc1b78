"""Runs a function on a subject's probes, and turns what they show into a verdict."""

import functools
import math

from msgspec.structs import replace

from grader.judge.case import Answer, Case
from grader.judge.checks.outcome import Failure, Show, failure_from
from grader.judge.checks.trial import Trial
from grader.judge.counting import judge_count
from grader.judge.diagnosis import Diagnosis, diagnose
from grader.judge.distribution import Algorithm, distribution_of
from grader.judge.evidence import DECISIVE_LEAD, Breakdown, Evidence
from grader.judge.explaining.repair import repairable_lines
from grader.judge.explaining.sightings import impossible_answer, no_answer, wrong_answer
from grader.judge.sequential import undecided_aspects
from grader.judge.subject import ANY_INPUT, Subject
from grader.judge.verdict import RISK_SHARE, Verdict
from grader.result import Feedback, Status

_OWN_LOOP = "The exercise is to write the algorithm itself, step by step as the statement gives it."
_NO_LEARNING = (
    "Nothing that your function returns shows the algorithm at work, so no check earns points."
)
_TOO_FEW_FOR_A_LOOP, _TOO_FEW_FOR_A_CAP = 2, 10
_MOST_RUNS = 2000


def examine(trial: Trial, subject: Subject) -> Verdict:
    """Judges the function. One that crashes or hangs on some probes is judged on the others."""
    verdict = _examine(first := Evidence(trial, subject))
    broken = verdict.broken
    is_fault = broken and verdict.fatal and broken.status is Status.FAILED
    if not (broken and is_fault and ANY_INPUT in trial.aspects):
        return verdict
    if {"syntax-error", "out-of-memory"}.intersection(broken.mistakes):
        return verdict
    others = Evidence(trial, subject, skips_faults=True)
    # A hang is slow to show, so none is waited for twice.
    others.set_aside = {case: failure_from(fault) for case, fault in first.hangs.items()}
    rest = _examine(others)
    if not rest.fatal:
        return rest.rarely_broken_by(broken)
    return _despite_hangs(first, verdict) if first.hangs and verdict.flaw else verdict


def _examine(evidence: Evidence) -> Verdict:
    trial, subject = evidence.trial, evidence.subject
    try:
        evidence.draw(subject.opening)
        if evidence.library_fit:
            return _library_fit(evidence.library_fit)
        if len(evidence.set_aside) > len(evidence.seen):
            return Verdict(fatal=next(iter(evidence.set_aside.values())))
        if not evidence.hangs and (other := subject.retry_with(evidence.answers())):
            return _examine(Evidence(trial, other, skips_faults=evidence.skips_faults))
        return _judge(evidence, diagnose(evidence, trial.task.risk * RISK_SHARE))
    except Breakdown as breakdown:
        if evidence.library_fit:
            return _library_fit(evidence.library_fit)
        breakdown.show = functools.partial(no_answer, trial, subject, breakdown.case, breakdown)
        return Verdict(fatal=breakdown, broken=breakdown)


def _despite_hangs(evidence: Evidence, verdict: Verdict) -> Verdict:
    """Gives points to a function that hangs on most inputs, if the work is seen to be in it."""
    subject, show = evidence.subject, verdict.flaw and verdict.flaw.show
    if not (subject.learns_without_end(evidence) or (show and _is_one_slip(show))):
        return verdict
    aspects = sorted({mistake.aspect for mistake in subject.mistakes if not mistake.grave})
    # A mistake with no name costs one aspect, as a named one does: the stop, if there is one.
    likeliest = ["stop"] if "stop" in aspects else aspects[:1]
    charged = [] if verdict.failures else likeliest
    verdict.unseen = {aspect: aspect in charged for aspect in aspects} | verdict.unseen
    verdict.fatal, verdict.does_job = None, False
    return verdict


def _library_fit(name: str) -> Verdict:
    feedback = Feedback(f"Your function leaves the learning to `{name}`.", hint=_OWN_LOOP)
    return Verdict(fatal=Failure(feedback, "not-this-algorithm"))


def _judge(evidence: Evidence, found: Diagnosis) -> Verdict:
    is_right = bool(found.rules) and not found.mistakes
    verdict = Verdict(found.rules, found.rules) if is_right else _judge_wrong(evidence, found)
    if verdict.fatal:
        return verdict
    if is_right and evidence.set_aside and not _learns(evidence, found):
        return Verdict(fatal=Failure(_NO_LEARNING))
    unexplained = not verdict.rules and evidence.subject.breaks_tie_rule(evidence)
    if found.breaks_tie_rule or unexplained:
        verdict.failures.setdefault("tie", _wrong_tie(evidence, is_alone=is_right))
    judge_count(verdict, evidence)
    if is_right and evidence.is_slow:
        verdict.undecided = undecided_aspects(evidence, found.rules[0])
    return verdict


def _judge_wrong(evidence: Evidence, found: Diagnosis) -> Verdict:
    subject, wrong = evidence.subject, next(iter(found.rules), None)
    show = functools.cache(functools.partial(wrong_answer, evidence, wrong, found.mistakes))
    failures = [mistake.failure(show=show) for mistake in found.mistakes]
    hang = _hang(evidence, show, failures)
    verdict = Verdict(rules=found.rules, answers=list(evidence.answers()))
    verdict.broken = hang and next(iter(failures), hang)
    for mistake, failure in zip(found.mistakes, failures, strict=True):
        if mistake.grave and not _is_one_slip(show):
            return Verdict(fatal=verdict.broken or failure, broken=verdict.broken)
        if earlier := verdict.failures.get(mistake.aspect):
            earlier.mistakes += failure.mistakes
        verdict.failures.setdefault(mistake.aspect, failure)
        verdict.unseen |= dict.fromkeys(mistake.hides, True)
    if hang and not wrong and not (found.mistakes and _is_one_slip(show)):
        verdict.fatal = verdict.flaw = verdict.broken
        return verdict

    if not wrong and found.mistakes and all(m.aspect in subject.slips for m in found.mistakes):
        verdict.rules = [r for r in subject.readings if evidence.log_likelihood(r) > -math.inf]
    if not verdict.rules:
        _add_doubts(verdict, evidence, show)
    flaws = (failure for aspect, failure in verdict.failures.items() if aspect not in subject.slips)
    verdict.flaw = verdict.broken or next(flaws, None)
    if not verdict.flaw or ((wrong or not hang) and _learns(evidence, found)):
        return verdict
    if _is_one_slip(show):
        verdict.does_job = False
        # With a named slip mended all is right, so no other aspect is in doubt.
        verdict.unseen |= dict.fromkeys(verdict.unseen if found.mistakes else (), False)
    elif wrong and _only_resembles(evidence, wrong):
        return Verdict(fatal=Failure(_NO_LEARNING, show=show))
    else:
        message = f"{verdict.flaw.feedback.message} {_NO_LEARNING}"
        verdict.flaw.feedback = replace(verdict.flaw.feedback, message=message)
        verdict.fatal = verdict.flaw
    return verdict


def _add_doubts(verdict: Verdict, evidence: Evidence, show: Show) -> None:
    """Takes from a function that follows no known rule the aspects that it has not shown."""
    message, aspects = evidence.subject.describe(evidence)
    subject = evidence.subject
    found = [aspect for aspect in verdict.failures if aspect not in subject.slips]
    if aspects is None and not found:
        verdict.fatal = Failure(message, show=show)
        return
    doubted = [aspect for aspect in aspects or () if aspect not in found]
    # A hang on other inputs is likely the same mistake, and has already cost a check.
    paid = len(found) + bool(evidence.set_aside)
    charged = doubted[: subject.most_doubts and max(0, subject.most_doubts - paid)]
    if len(charged) > 1 and not found:
        message += " The grader cannot tell whether the fault is in this part or in another."
    if not found:
        verdict.failures |= dict.fromkeys(charged, Failure(message, show=show))
    verdict.unseen = {each: each in charged for each in ["tie", *doubted]} | verdict.unseen


def _learns(evidence: Evidence, found: Diagnosis) -> bool:
    """Whether the function loops, tests and updates, as its rule or else a probe shows."""
    for rule in (rule for rule in found.rules[:1] if rule.is_learning):
        if evidence.hangs or (not _only_resembles(evidence, rule) and _runs_long(evidence, rule)):
            return True
    return evidence.subject.learns(evidence)


def _is_one_slip(show: Show) -> bool:
    """Whether one small edit makes the function right, which proves that the work is in it."""
    return bool((sighting := show()) and repairable_lines(sighting))


def _runs_long(evidence: Evidence, rule: Algorithm) -> bool:
    """Whether some answer shows more than the update or two that need no loop.

    Some wrong rules seldom get further, so the function is also run where its rule does most often.
    """
    subject = evidence.subject

    def is_long(case: Case, answer: Answer) -> bool:
        return (subject.updates_shown(rule, case, answer) or 0) > _TOO_FEW_FOR_A_LOOP

    def odds(case: Case) -> float:
        chances = distribution_of(rule, case).chances
        return sum(chances[values] for values in chances if is_long(case, Answer(values)))

    shown = [subject.updates_shown(rule, *each) for each in evidence.answers()]
    counts = [count for count in shown if count is not None]
    if not counts or max(counts) > _TOO_FEW_FOR_A_LOOP:
        return True
    best = max([*evidence.seen, *subject.pool], key=odds)
    more = Evidence(evidence.trial, subject, skips_faults=True)
    if chance := odds(best):
        more.draw([(best, min(math.ceil(DECISIVE_LEAD / chance), _MOST_RUNS))])
    return any(is_long(c, answer) and rule.chance(c, answer.values) for c, answer in more.answers())


def _only_resembles(evidence: Evidence, rule: Algorithm) -> bool:
    """Whether most answers are not the rule's, and too short to be its endless runs under a cap."""
    short_strays = [
        answer.updates is not None
        and answer.updates < _TOO_FEW_FOR_A_CAP
        and not distribution_of(rule, case).chance(answer.values)
        for case, answer in evidence.answers()
    ]
    return 2 * sum(short_strays) > len(short_strays)


def _wrong_tie(evidence: Evidence, *, is_alone: bool) -> Failure:
    feedback = Feedback(
        "A score exactly on the threshold is not treated as this assignment asks.",
        idea="sign(0) is a convention. Any choice works, but each gives other counts.",
        hint="Compare your test for a mistake with the statement, for each label.",
    )
    show = functools.partial(impossible_answer, evidence, evidence.subject.allowed)
    return Failure(feedback, "wrong-sign0", show=show if is_alone else None)


def _hang(evidence: Evidence, show: Show, named: list[Failure]) -> Failure | None:
    """The first hang, which the first named mistake mentions. The line there is the mistake's."""
    for hang in map(failure_from, evidence.hangs.values()):
        hang.show, loop = show, hang.feedback.excerpt
        where = f" It was going round the loop at line {loop.line}." if loop else ""
        for first in named[:1]:
            first.mistakes = tuple(dict.fromkeys([*first.mistakes, *hang.mistakes]))
            first.feedback = replace(first.feedback, got=hang.feedback.message + where)
        return hang
    return None
