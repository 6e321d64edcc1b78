"""Examines a function, and says for each aspect of the algorithm whether it is right."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from grader.checks.outcome import Echo, Failure, Unjudged, failure_from
from grader.checks.trial import Trial
from grader.method.candidates import Explanation
from grader.method.case import Answer, Case
from grader.method.counting import Claim, claims, is_invented, miscount
from grader.method.evidence import Breakdown, Evidence
from grader.method.examples import example, smallest_example
from grader.method.law import Rule, law_of
from grader.method.mistake import Mistake
from grader.method.naming import explain
from grader.method.sequential import standing_readings, standing_tie_rules
from grader.method.showing import nearest_reading, show_wrong_answer
from grader.method.subject import Subject
from grader.result import Example, Feedback, Status

RISK_SHARE = 0.5
"""Of a problem's risk. The rest is for the checks at homework size."""

_OWN_LOOP = "The exercise is to write the algorithm itself, step by step as the statement gives it."


@dataclass
class Verdict:
    readings: Sequence[Rule] = ()
    """The readings of the statement that the function may follow, likeliest first."""
    failures: dict[str, Failure] = field(default_factory=dict)
    """By aspect."""
    fatal: Failure | None = None
    """Leaves nothing else to judge."""
    broken: Failure | None = None
    """On some input the function gives no usable answer. The other aspects may still be right."""
    unjudged: dict[str, str] = field(default_factory=dict)
    """Why, by aspect."""

    def require(self, aspect: str) -> None:
        """Fails the calling check if this aspect is wrong."""
        if self.fatal:
            raise self.fatal
        if aspect in self.failures:
            raise self.failures[aspect]
        self.require_judged(aspect)

    def require_judged(self, aspect: str) -> None:
        if aspect in self.unjudged:
            raise Unjudged(self.unjudged[aspect])

    def require_working(self) -> None:
        """Skips the calling check unless the function is worth running on more data."""
        if failure := self.fatal or self.broken:
            raise failure

    def failure(self, feedback: Feedback, *mistakes: str, charged: bool = False) -> Failure:
        """For the calling check to raise. It folds under the mistake already found, if any."""
        cause = next(iter(self.failures.values()), None)
        return Echo(cause, feedback, charged=charged) if cause else Failure(feedback, *mistakes)


def examine(trial: Trial, subject: Subject) -> Verdict:
    evidence = Evidence(trial, subject)
    try:
        evidence.draw(subject.opening)
        if evidence.library_fit:
            return _library_fit(evidence.library_fit)
        if not evidence.hangs and (other := subject.retry_with(evidence.answers())):
            return examine(trial, other)
        risk = trial.task.risk * RISK_SHARE
        if standing := standing_readings(evidence, risk):
            allowed = standing_tie_rules(evidence, standing, risk)
            verdict = Verdict(allowed or standing)
            if not allowed and not evidence.hangs:
                verdict.failures["tie"] = _wrong_tie(evidence)
            if not evidence.hangs:
                _judge_count(verdict, evidence, standing)
                return verdict
        return _judge_wrong(evidence, explain(evidence))
    except Breakdown as breakdown:
        if evidence.library_fit:
            return _library_fit(evidence.library_fit)
        if breakdown.status is Status.FAILED and "syntax-error" not in breakdown.mistakes:
            shown = example(subject, subject.allowed[0], breakdown.case, "no usable result")
            breakdown.feedback = replace(breakdown.feedback, example=shown)
        return Verdict(fatal=breakdown, broken=breakdown)


def _library_fit(name: str) -> Verdict:
    feedback = Feedback(f"Your function leaves the learning to `{name}`.", hint=_OWN_LOOP)
    return Verdict(fatal=Failure(feedback, "not-this-algorithm"))


def _judge_wrong(evidence: Evidence, explanation: Explanation | None) -> Verdict:
    subject = evidence.subject
    wrong = explanation.rule if explanation else None
    reading = nearest_reading(evidence, wrong)
    # A known rule tells the student's own conventions, so the rare readings need not be ruled out.
    right = subject.common_readings if wrong else subject.readings
    shown = show_wrong_answer(evidence, reading, right, wrong)
    hang = _hang(evidence, reading)
    verdict = Verdict()
    if explanation is None:
        message, aspects = subject.describe(evidence.answers())
        failure = hang or Failure(Feedback(message, example=shown))
        if hang or aspects is None:
            return Verdict(fatal=failure, broken=hang)
        verdict.failures = dict.fromkeys(aspects, failure)
    else:
        for mistake in explanation.mistakes:
            failure = named(mistake, None if verdict.failures else shown)
            if hang and not verdict.broken:
                failure.mistakes += hang.mistakes
                failure.feedback = replace(
                    failure.feedback,
                    got=hang.feedback.message,
                    excerpt=hang.feedback.excerpt,
                    example=shown or hang.feedback.example,
                )
                verdict.broken = failure
            if mistake.grave or (hang and wrong is None):
                return Verdict(fatal=failure, broken=verdict.broken)
            if earlier := verdict.failures.get(mistake.aspect):
                earlier.mistakes += failure.mistakes
            verdict.failures.setdefault(mistake.aspect, failure)
    _judge_count(verdict, evidence, [wrong] if wrong else [])
    return verdict


def _judge_count(verdict: Verdict, evidence: Evidence, rules: Sequence[Rule]) -> None:
    made = list(claims(evidence, *rules))
    if all(claim.true for claim in made) or "count" in verdict.failures:
        return
    false = {(claim.case, Answer(claim.values, claim.reported)) for claim in made if not claim.true}

    def shows(case: Case, answer: Answer) -> bool:
        tallies = {t for rule in rules for t in law_of(rule, case).tallies_of(answer.values)}
        miscounted = tallies and all(tally.updates != answer.updates for tally in tallies)
        return bool(miscounted) or (case, answer) in false

    shown = smallest_example(evidence, rules[0], shows) if verdict.readings else None
    mistake = miscount(evidence, made)
    if mistake and not (mistake.last_resort and is_invented(made)):
        verdict.failures["count"] = named(mistake, shown)
    elif is_invented(made):
        message = "The count that you return does not depend on the updates that were made."
        feedback = Feedback(message, hint=_OWN_LOOP, example=shown)
        verdict.fatal = Failure(feedback, "not-this-algorithm")
    else:
        verdict.failures["count"] = _unnamed_count(next(c for c in made if not c.true), shown)


def _unnamed_count(claim: Claim, shown: Example | None) -> Failure:
    updates = min(tally.updates for tally in claim.tallies)
    message = f"In one run w was updated {updates} times, but you report {claim.reported}."
    return Failure(Feedback(message, hint="Count exactly where w changes.", example=shown))


def _wrong_tie(evidence: Evidence) -> Failure:
    allowed = evidence.subject.allowed
    feedback = Feedback(
        "A score exactly on the threshold is not treated as this assignment asks.",
        idea="sign(0) is a convention. Any choice works, but each gives other counts.",
        hint="Compare your test for a mistake with the statement, for each label.",
        example=show_wrong_answer(evidence, allowed[0], allowed),
    )
    return Failure(feedback, "wrong-sign0")


def named(mistake: Mistake, shown: Example | None = None) -> Failure:
    feedback = Feedback(mistake.message, idea=mistake.idea, hint=mistake.hint, example=shown)
    return Failure(feedback, mistake.label)


def _hang(evidence: Evidence, reading: Rule) -> Failure | None:
    for case, fault in evidence.hangs.items():
        failure = failure_from(fault)
        shown = example(evidence.subject, reading, case, "no result: it was still running")
        failure.feedback = replace(failure.feedback, example=shown)
        return failure
    return None
