"""Adds checks up to a problem's verdict, and problems up to a score."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from grader.result import CheckResult, ProblemResult, Result, Status, is_pending


def tally_problem(problem: ProblemResult, checks: Sequence[CheckResult]) -> ProblemResult:
    """`problem` with these checks, and the status, score and mistakes that follow from them."""
    return replace(
        problem,
        checks=tuple(checks),
        status=_status(checks),
        score=_total(check.score for check in checks),
        pending=_total(check.max_score - check.score for check in checks if is_pending(check)),
        mistakes=tuple(dict.fromkeys(label for check in checks for label in check.mistakes)),
    )


def tally_result(result: Result, problems: Sequence[ProblemResult]) -> Result:
    return replace(
        result,
        problems=tuple(problems),
        score=_total(problem.score for problem in problems),
        max_score=_total(problem.max_score for problem in problems if not problem.bonus),
        pending=_total(problem.pending for problem in problems),
    )


def _status(checks: Sequence[CheckResult]) -> Status:
    seen = {check.status for check in checks} - {Status.SKIPPED}
    if Status.GRADER_ERROR in seen:
        return Status.GRADER_ERROR
    if any(check.held_because for check in checks):
        return Status.NEEDS_REVIEW
    if seen == {Status.MISSING}:
        return Status.MISSING
    if seen & {Status.FAILED, Status.MISSING}:
        return Status.FAILED
    if Status.NEEDS_REVIEW in seen:
        return Status.NEEDS_REVIEW
    return Status.PASSED if seen else Status.SKIPPED


def _total(points: Iterable[float]) -> float:
    return round(sum(points, 0.0), 6)
