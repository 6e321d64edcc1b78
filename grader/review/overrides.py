"""Puts a TA's points in place of the automatic ones: for a check, a problem or the total."""

from msgspec.structs import replace

from grader.report.wording import points
from grader.result import CheckResult, Note, ProblemResult, Result, Status, Table
from grader.review.decisions import Decision
from grader.review.graded import TOTAL, item_of, lettered_rubric
from grader.tally import tally_problem, tally_result

# Marks are shown with two decimals, so a TA who types the maximum may be a little off it.
ROUNDING = 0.00501


def overridden(result: Result, decisions: dict[str, Decision]) -> Result:
    """`decisions` are by item. One about a whole outranks those about its parts."""
    result = tally_result(result, [_problem(problem, decisions) for problem in result.problems])
    if (decision := decisions.get(TOTAL)) is None:
        return result
    note = Note("score-set", f"Course staff set the total score. {decision.comment}".strip())
    return replace(
        result,
        problems=tuple(map(_closed, result.problems)),
        score=_verdict(decision, result.max_score)[0],
        pending=0,
        remarks=(note, *result.remarks),
    )


def _problem(problem: ProblemResult, decisions: dict[str, Decision]) -> ProblemResult:
    checks = [_check(check, decisions.get(item_of(problem, check))) for check in problem.checks]
    problem = tally_problem(problem, checks)
    if (decision := decisions.get(item_of(problem))) is None:
        return problem
    score, status = _verdict(decision, problem.max_score)
    note = Note("score-set", f"Course staff set this problem's score. {decision.comment}".strip())
    return replace(
        _closed(problem),
        score=score,
        status=status,
        mistakes=() if status is Status.PASSED else problem.mistakes,
        notes=(*problem.notes, note.label),
        remarks=(*problem.remarks, note),
    )


def _closed(problem: ProblemResult) -> ProblemResult:
    """Under a score that is final, no check waits for anything."""
    waiting = Status.NEEDS_REVIEW, Status.GRADER_ERROR
    checks = (
        replace(c, status=Status.SKIPPED) if c.status in waiting else c for c in problem.checks
    )
    status = Status.SKIPPED if problem.status in waiting else problem.status
    return replace(problem, checks=tuple(checks), status=status, pending=0)


def _check(check: CheckResult, decision: Decision | None) -> CheckResult:
    if decision is None:
        return check
    score, status = _verdict(decision, check.max_score)
    automatic = "" if check.status is Status.NEEDS_REVIEW else check.feedback.message
    message = f"Marked by course staff. {decision.comment}".strip() + f"\n{automatic}"
    tables = _ticks(check, decision) if lettered_rubric(check) else check.feedback.tables
    return replace(
        check,
        score=score,
        status=status,
        cause=None,
        mistakes=() if status is Status.PASSED else check.mistakes,
        feedback=replace(check.feedback, message=message.strip(), tables=tables),
    )


def _ticks(check: CheckResult, decision: Decision) -> tuple[Table, ...]:
    """What each point of the rubric earned, unless the value has been edited since."""
    ticked = decision.ticked.casefold().split()
    rubric = lettered_rubric(check)
    earned = {letter: worth * (letter in ticked) for letter, (_, worth) in rubric.items()}
    if abs(sum(earned.values()) - decision.value) > ROUNDING:
        return ()
    rows = tuple(
        (point, points(earned[letter]), points(worth)) for letter, (point, worth) in rubric.items()
    )
    return (Table("How it was marked", ("Rubric point", "Earned", "Of"), rows),)


def _verdict(decision: Decision, most: float) -> tuple[float, Status]:
    if decision.value >= most - ROUNDING:
        return most, Status.PASSED
    return decision.value, Status.FAILED
