"""Lays the TA's decisions and the late policy over an automatic result."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from grader.classroom.review import late, rubric
from grader.classroom.review.decision import ROUNDING, Decision, basis
from grader.classroom.review.graded import BONUSES, COMMENT, DAYS_LATE, EXTENSION, Graded, Receipt
from grader.classroom.review.overrides import most_points, overridden
from grader.course.assignment import LatePolicy
from grader.course.tomlfile import suggestion
from grader.report.wording import points
from grader.result import Note, Result, final_mark
from grader.words import counted


class Settled(NamedTuple):
    result: Result
    """With the decisions and the late penalty."""
    flags: tuple[str, ...]
    """A sentence for each decision that does not hold, or that is still needed for lateness."""
    decided: frozenset[str]
    """The items of the decisions that hold."""
    days_late: int | None = None
    """None without a late policy, or where nothing says when the work came."""


def settle(graded: Graded, decisions: Sequence[Decision], policy: LatePolicy | None) -> Settled:
    result = graded.result
    valid, flags = {}, []
    for decision in decisions:
        if objection := objection_to(decision, graded):
            # A comment on work that has been replaced just lapses, since no mark rests on it.
            if decision.item.startswith(COMMENT) and basis(graded, decision.item):
                continue
            place = f"decisions.csv, line {decision.line} ({result.student}, {decision.item})"
            flags.append(f"{place}: {objection}")
        else:
            valid[decision.item] = rubric.followed(decision, graded) or decision
    if valid:
        result = overridden(result, valid)
    days = _days_late(policy, graded.receipt, valid) if policy else None
    if policy and days:
        result = _penalised(result, days, share=min(1.0, days * policy.penalty_per_day))
    elif policy and days is None and graded.receipt.marked_late:
        result = _remarked(result, "This work was marked late. Course staff will settle that.")
        flags.append(
            f"{result.student} is marked late, but the download gives no time. "
            f"Add a `{DAYS_LATE}` row to decisions.csv."
        )
    return Settled(result, tuple(flags), frozenset(valid), days)


def objection_to(decision: Decision, graded: Graded) -> str | None:
    """Why the decision cannot count as it stands."""
    work = basis(graded, decision.item)
    if work is None:
        items = [EXTENSION, DAYS_LATE, BONUSES[0], *graded.parts]
        return f"There is no such item. {suggestion(decision.item, items)}"
    if (followed := rubric.followed(decision, graded)) is None:
        return (
            "A rubric point that was ticked has been replaced. "
            "Decide again, or empty the cells `ticked` and `rubric_stamp` to keep the value."
        )
    part = graded.parts.get(decision.item, graded.result if decision.item in BONUSES else None)
    excess = ""
    if part and followed.value > most_points(part) + ROUNDING:
        most, given = points(most_points(part)), points(followed.value)
        excess = f"The most that it can earn is {most}, and this gives {given}."
    if work and followed.work not in ("", work):
        fix = "Decide again, or empty the cell `work` to keep the decision."
        if excess:
            fix = f"{excess} Decide again, or correct the value and empty the cell `work`."
        return f"The work, or what it is worth, has changed since this was decided. {fix}"
    return f"{excess} Correct the value." if excess else None


def _days_late(policy: LatePolicy, receipt: Receipt, valid: dict[str, Decision]) -> int | None:
    extension = valid[EXTENSION].value if EXTENSION in valid else 0
    if DAYS_LATE in valid:
        return late.begun_days(valid[DAYS_LATE].value - extension)
    return late.days_late(policy, receipt.submitted_at, extension) if receipt.submitted_at else None


def _penalised(result: Result, days: int, share: float) -> Result:
    # The difference of the rounded figures, so that the rows of the report add up as printed.
    lost = round(result.score, 2) - round(result.score * (1 - share), 2)
    result = replace(result, late_penalty=min(result.score, round(lost, 2)))
    cost = f"This work was {counted(days, 'day')} late, which costs {points(100 * share)}%"
    mark = f" Your mark is {points(final_mark(result))} of {points(result.max_score)}."
    return _remarked(result, f"{cost} of the score.{'' if result.pending else mark}")


def _remarked(result: Result, remark: str) -> Result:
    return replace(result, remarks=(Note("late", remark), *result.remarks))
