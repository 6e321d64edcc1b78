"""Lays the TA's decisions and the late policy over an automatic result."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from grader.course.assignment import LatePolicy
from grader.course.tomlfile import suggestion
from grader.report.wording import counted, points
from grader.result import Note, Result
from grader.review import late
from grader.review.decisions import Decision, basis
from grader.review.graded import DAYS_LATE, EXTENSION, Graded, Receipt
from grader.review.overrides import ROUNDING, overridden


@dataclass(frozen=True)
class Settled:
    result: Result
    """With the decisions, and before the late penalty."""
    flags: tuple[str, ...]
    """A sentence for each decision that does not hold, or that is still needed for lateness."""
    decided: frozenset[str]
    """The items of the decisions that hold."""
    days_late: int | None = None
    """None without a late policy, or where nothing says when the work came."""
    penalty: float = 0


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
        result = overridden(result, valid)
    days = _days_late(policy, graded.receipt, valid) if policy else None
    penalty = late.penalty(policy, days) if policy and days else 0
    if days:
        result = _remarked(result, _cost(result, days, penalty))
    elif policy and days is None and graded.receipt.marked_late:
        result = _remarked(result, "This work was marked late. Course staff will settle that.")
        flags.append(
            f"{result.student} is marked late, but the download gives no time. "
            f"Add a `{DAYS_LATE}` row to decisions.csv."
        )
    return Settled(result, tuple(flags), frozenset(valid), days, penalty)


def objection_to(decision: Decision, graded: Graded) -> str | None:
    """Why the decision cannot count as it stands."""
    work = basis(graded, decision.item)
    if work is None:
        items = [EXTENSION, DAYS_LATE, *graded.parts()]
        return f"There is no such item. {suggestion(decision.item, items)}"
    if work and decision.work not in ("", work):
        return (
            "The work, or what it is worth, has changed since this was decided. "
            "Decide again, or empty the cell `work` to keep the decision."
        )
    part = graded.parts().get(decision.item)
    if part and decision.value > part.max_score + ROUNDING:
        return f"The most that it can earn is {points(part.max_score)}. Correct the value."
    return None


def _days_late(policy: LatePolicy, receipt: Receipt, valid: dict[str, Decision]) -> int | None:
    days = valid[DAYS_LATE].value if DAYS_LATE in valid else late.days_overdue(policy, receipt)
    extension = valid[EXTENSION].value if EXTENSION in valid else 0
    return None if days is None else late.begun_days(days - extension)


def _cost(result: Result, days: int, penalty: float) -> str:
    cost = f"This work was {counted(days, 'day')} late, which costs {points(100 * penalty)}%"
    mark = f"{points(result.score * (1 - penalty))} of {points(result.max_score)}"
    return f"{cost} of the score." + ("" if result.pending else f" Your mark is {mark}.")


def _remarked(result: Result, remark: str) -> Result:
    return replace(result, remarks=(Note("late", remark), *result.remarks))
