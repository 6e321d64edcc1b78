"""How the checks of a result hang together, for the page and the terminal alike."""

from typing import NamedTuple

from msgspec.structs import replace

from grader.result import Chart, CheckResult, ProblemResult, Result, Status, first_to_fix


class Finding(NamedTuple):
    """A check, with those that went wrong for the same reason."""

    problem: ProblemResult
    check: CheckResult
    folded: list[CheckResult]


def findings(problem: ProblemResult) -> list[Finding]:
    """Every check of the problem, once: by itself, or under its root cause."""
    by_id = {check.id: check for check in problem.checks}
    roots: dict[str, Finding] = {}
    for check in problem.checks:
        root = _root(check, by_id)
        finding = roots.setdefault(root.id, Finding(problem, root, []))
        if check is not root:
            finding.folded.append(check)
    return list(roots.values())


def _root(check: CheckResult, by_id: dict[str, CheckResult]) -> CheckResult:
    root = check
    for _ in by_id:
        if root.cause not in by_id:
            return root
        root = by_id[root.cause]
    return check


def first_finding(result: Result) -> Finding | None:
    """The one thing to fix first. A hidden check has nothing to teach, so it is never that."""
    visible = tuple(
        replace(problem, checks=tuple(check for check in problem.checks if not check.hidden))
        for problem in result.problems
    )
    first = first_to_fix(replace(result, problems=visible))
    if first is None:
        return None
    problem, check = first
    return next(finding for finding in findings(problem) if finding.check is check)


def gallery(problem: ProblemResult) -> list[Chart]:
    passed = (check for check in problem.checks if check.status is Status.PASSED)
    charts = (chart for check in passed for chart in check.feedback.charts)
    # Charts of one kind are of one height, and so go well side by side.
    return sorted(charts, key=lambda chart: type(chart).__name__, reverse=True)


def featured(result: Result) -> ProblemResult | None:
    """The problem to show in full: the only one or, with nothing to fix, the best illustrated."""
    if len(result.problems) == 1:
        return result.problems[0]
    illustrated = () if first_finding(result) else filter(gallery, result.problems)
    return max(illustrated, key=lambda problem: len(gallery(problem)), default=None)


def has_fault(problem: ProblemResult) -> bool:
    return Status.GRADER_ERROR in (problem.status, *(check.status for check in problem.checks))
