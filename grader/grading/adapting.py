"""Marks a learner that was written for another interface, or holds it if the call is in doubt."""

import re

from msgspec.structs import replace

from grader.grading.attempt import Attempt
from grader.grading.marks import RUNS, Marks
from grader.judge.checks.outcome import failure_from
from grader.judge.checks.trial import Adapted
from grader.judge.subject import ANY_INPUT
from grader.python.foreign.conventions import Argument
from grader.python.foreign.outputs import source
from grader.python.foreign.queries import Convention, Finding, Follow, Goal, Search, Written
from grader.result import Feedback, Status
from grader.sandbox.calls import Fault, FaultKind

_OWN_ERRORS = FaultKind.SYNTAX_ERROR, FaultKind.CRASHED
_CAPS = Argument.NO_CAP, Argument.PASSES, Argument.VISITS
_OF_THE_LOOP = "learns", "order", "stop"


def mark_adapted(attempt: Attempt, stated: Marks, own: Written | None) -> Marks | None:
    """The marks of a learner that is called and read in whatever way it was written for."""
    if not (goal := attempt.goal) or not attempt.has_runs_check:
        return None
    is_lenient = attempt.terms.is_lenient
    is_common = own and own.name == goal.function and re.fullmatch(goal.cues.named, own.name)
    taken = [
        w.name for w in attempt.contents.written if attempt.starters.get(w.name) == w.parameters
    ]
    search = Search(
        goal,
        tuple(name for name in taken if name != goal.function),
        attempt.terms.is_sole_problem or bool(own),
        own.name if own and not is_common else None,
    )
    finding = attempt.ask(search, Finding)
    if isinstance(finding, Fault) and finding.excerpt and finding.kind in _OWN_ERRORS:
        failure = failure_from(finding)
        return stated.broken(failure.feedback, failure.mistakes)
    if not isinstance(finding, Finding):
        return attempt.held(stated, "The grader could not work out how to call your code.")
    if not finding.convention:
        return (
            attempt.held(stated, finding.description) if finding.description and not own else None
        )
    convention = finding.convention
    # Who writes to the statement must return the weights, and not leave them in a variable.
    must_return = own and (own.name, own.parameters) == (attempt.name, attempt.parameters)
    is_same = finding.is_stated and own and str(convention.entry) == own.name
    if is_same or (finding.is_watched and must_return and not is_lenient):
        return None
    return _followed(attempt, goal, convention, finding, own)


def _followed(
    attempt: Attempt, goal: Goal, convention: Convention, finding: Finding, own: Written | None
) -> Marks:
    is_lenient = attempt.terms.is_lenient
    own_x0, features = not goal.cues.multiplies, convention.plan.features
    adapted = Adapted(finding.unexposed, None, features and features + own_x0, own_x0)
    has_loop = finding.has_loop and bool(features or is_lenient)
    adapted = adapted._replace(has_loop=has_loop, follows_mistakes=finding.follows_mistakes)
    if is_lenient:
        rate, is_spared = finding.rate, finding.needs_both_labels
        adapted = adapted._replace(lenient=True, rate=rate, needs_both_labels=is_spared)
    if finding.is_stated and not is_lenient and not convention.entry.methods:
        marks, _ = attempt.mark(convention.entry.name)
    else:
        marks, trial = attempt.mark(Follow(goal, convention), adapted=adapted)
        # Its updates show that it has understood its data, or else a rule gives its answers.
        is_understood = finding.is_confirmed or trial.follows_a_rule
        is_guess = (
            finding.is_guess
            or _may_come_of_the_call(marks, convention, is_understood)
            or _may_answer_another_question(marks, finding)
        )
        finding = replace(finding, is_guess=is_guess)
    if finding.is_guess and marks.has(Status.FAILED):
        doubt = "Called so, it does not do what the problem asks, but the call is only a guess."
        return attempt.held(marks, f"{finding.description} {doubt}")
    if adapted.needs_both_labels:
        message = "Your code does not end if all the labels are alike, as w = 0 may be right."
        marks = marks.unjudged([ANY_INPUT], message).noted("unusual-input", message)
    if convention.plan.per_example:
        marks = marks.unjudged(_OF_THE_LOOP, "The loop is the grader's, so this was not judged.")
    if finding.fixed_size:
        message = (
            f"Your code has the size of the data written into it: {finding.fixed_size}. "
            "The checks were fitted to that. Take N and d from the data to make it run on any."
        )
        marks = marks.noted("hard-coded-shape", message)
        if not is_lenient:
            marks = marks.failing(ANY_INPUT, Feedback(message), "hard-coded-shape")
    asked = f"The statement asks for `{attempt.signature}`."
    marks = marks.noted("called-as", f"{finding.description} {asked}")
    if is_lenient:
        return marks
    feedback = Feedback(f"Your code has another interface. {asked}", wrapper=attempt.wrapper)
    label = "bad-return" if own and own.parameters == attempt.parameters else "wrong-signature"
    return marks.failing(RUNS, feedback, label).settling_unjudged(hold=True)


def _may_come_of_the_call(marks: Marks, convention: Convention, is_understood: bool) -> bool:
    """Whether the grader's own way of calling or reading right code could give these failures."""
    labels, plan = marks.labels, convention.plan
    is_given_out = source(convention.readout.weights) != "local"
    is_named = labels - {"not-this-algorithm", "never-halts", "crashed"}
    return (
        # It ran on the probes, so a crash may come of the call or of the size of the data.
        marks.only_breaks
        or not (is_understood or labels == {"never-starts"} or (is_given_out and is_named))
        # A generous cap may select another branch, or be a count that is never reached.
        or (labels == {"never-halts"} and plan.gives(*_CAPS))
        # Its caller may be the one who adds x0.
        or ("bias-not-updated" in labels and not (plan.adds_x0 or convention.readout.bias_key))
    )


def _may_answer_another_question(marks: Marks, finding: Finding) -> bool:
    """Whether the only failure is something that other questions ask for."""
    has_another_streak = finding.is_one_of_several and marks.labels == {"wrong-patience"}
    # With every update right, the scaling came afterwards.
    scales_its_result = finding.is_confirmed and marks.labels == {"normalised-weights"}
    return has_another_streak or scales_its_result
