"""Lays the TA's decisions and the late policy over an automatic result."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from grader.course.assignment import LatePolicy
from grader.report.wording import counted, points
from grader.result import CheckResult, Note, ProblemResult, Result, Status
from grader.review import late
from grader.review.decisions import DAYS_LATE, EXTENSION, Decision, basis
from grader.review.graded import Graded, Receipt, item_of
from grader.tally import tally_problem, tally_result

# Marks are shown with two decimals, so a TA who types the maximum may be a little off it.
_ROUNDING = 0.00501


@dataclass(frozen=True)
class Settled:
    result: Result
    """With the decisions, and before the late penalty."""
    flags: tuple[str, ...]
    """A sentence for each decision that does not hold, or that is still needed for lateness."""
    days_late: int = 0
    penalty: float = 0

    @property
    def mark(self) -> float:
        return self.result.score * (1 - self.penalty)


def settle(graded: Graded, decisions: Sequence[Decision], policy: LatePolicy | None) -> Settled:
    result = graded.result
    valid, flags = {}, []
    for decision in decisions:
        if objection := objection_to(decision, graded):
            place = f"decisions.csv, line {decision.line} ({result.student}, {decision.item})"
            flags.append(f"{place}: {objection}")
        else:
            valid[decision.item] = decision
    if valid:
        result = tally_result(result, [_problem(problem, valid) for problem in result.problems])
    if policy is None:
        return Settled(result, tuple(flags))
    return _with_lateness(result, flags, _days_late(policy, graded.receipt, valid), policy)


def objection_to(decision: Decision, graded: Graded) -> str | None:
    """Why the decision cannot count as it stands."""
    work = basis(graded, decision.item)
    if work is None:
        return "This result has no such item. Correct or delete the row."
    if work and decision.work != work:
        return (
            "The work, or what it is worth, has changed since this was decided. "
            "Decide again, or empty the cell `work` to keep the decision."
        )
    part = graded.part(decision.item)
    if part and decision.value > part.max_score + _ROUNDING:
        return f"The most that it can earn is {points(part.max_score)}. Correct the value."
    return None


def _problem(problem: ProblemResult, valid: dict[str, Decision]) -> ProblemResult:
    checks = [_check(c, valid.get(item_of(problem, c))) for c in problem.checks]
    decision = valid.get(item_of(problem))
    if decision is None:
        return tally_problem(problem, checks)
    # The problem's score is final, so none of its checks waits for anything.
    waiting = Status.NEEDS_REVIEW, Status.GRADER_ERROR
    checks = [replace(c, status=Status.SKIPPED) if c.status in waiting else c for c in checks]
    score, status = _verdict(decision, problem.max_score)
    note = Note("score-set", f"Course staff set this problem's score. {decision.comment}".strip())
    problem = tally_problem(problem, checks)
    return replace(
        problem,
        score=score,
        status=status,
        pending=0,
        mistakes=() if status is Status.PASSED else problem.mistakes,
        notes=(*problem.notes, note.label),
        remarks=(*problem.remarks, note),
    )


def _check(check: CheckResult, decision: Decision | None) -> CheckResult:
    if decision is None:
        return check
    score, status = _verdict(decision, check.max_score)
    automatic = "" if check.status is Status.NEEDS_REVIEW else check.feedback.message
    message = f"Marked by course staff. {decision.comment}".strip() + f"\n{automatic}"
    return replace(
        check,
        score=score,
        status=status,
        cause=None,
        mistakes=() if status is Status.PASSED else check.mistakes,
        feedback=replace(check.feedback, message=message.strip()),
    )


def _verdict(decision: Decision, most: float) -> tuple[float, Status]:
    if decision.value >= most - _ROUNDING:
        return most, Status.PASSED
    return decision.value, Status.FAILED


def _days_late(policy: LatePolicy, receipt: Receipt, valid: dict[str, Decision]) -> int | None:
    days = valid[DAYS_LATE].value if DAYS_LATE in valid else late.days_overdue(policy, receipt)
    extension = valid[EXTENSION].value if EXTENSION in valid else 0
    return None if days is None else late.begun_days(days - extension)


def _with_lateness(
    result: Result, flags: list[str], days: int | None, policy: LatePolicy
) -> Settled:
    if days == 0:
        return Settled(result, tuple(flags))
    penalty = late.penalty(policy, days or 0)
    if days is None:
        remark = "This work was marked late. Course staff will settle any penalty."
        flags.append(
            f"{result.student} is marked late, but the download gives no time. "
            f"Add a `{DAYS_LATE}` row to decisions.csv."
        )
    else:
        remark = (
            f"This work was {counted(days, 'day')} late, which costs "
            f"{points(100 * penalty)}% of the score. With that, the mark is "
            f"{points(result.score * (1 - penalty))} of {points(result.max_score)}."
        )
    result = replace(result, remarks=(Note("late", remark), *result.remarks))
    return Settled(result, tuple(flags), days or 0, penalty)
