"""The words and numbers of a verdict, so that every report gives the same ones."""

import re
from collections import defaultdict

from grader.report.outline import has_fault
from grader.result import CheckResult, Excerpt, ProblemResult, Result, Status, is_pending

STATUS_NAMES = {
    Status.PASSED: "Passed",
    Status.FAILED: "Failed",
    Status.MISSING: "Missing",
    Status.NEEDS_REVIEW: "Under review",
    Status.SKIPPED: "Not judged",
    Status.GRADER_ERROR: "Grader fault",
}


def points(value: float) -> str:
    return f"{round(value, 2) + 0:.10g}"


def counted(count: float, noun: str) -> str:
    return f"{round(count, 2):,.10g} {noun}{'' if count == 1 else 's'}"


def earned(marks: Result | ProblemResult | CheckResult) -> str:
    """The score, or a dash where a zero would only mean that nothing has been judged."""
    if isinstance(marks, CheckResult):
        undecided = is_pending(marks)
    else:
        problems = marks.problems if isinstance(marks, Result) else (marks,)
        all_pending = marks.pending > 0 and points(marks.pending) == points(marks.max_score)
        undecided = all_pending or any(map(has_fault, problems))
    return "–" if undecided and not marks.score else points(marks.score)


def not_charged_again(check: CheckResult) -> bool:
    return check.status is not Status.PASSED and 0 < check.max_score <= check.score


def news_beside(reading: str, typed: str) -> bool:
    """Whether the grader's reading of an answer has a word that the student did not type."""
    return not set(re.findall(r"[^\s,;]+", reading)) <= set(re.findall(r"[^\s,;]+", typed))


def standing(problem: ProblemResult) -> str:
    if problem.status is not Status.FAILED:
        return STATUS_NAMES[problem.status]
    passed = sum(check.status is Status.PASSED for check in problem.checks)
    return f"{passed} of {counted(len(problem.checks), 'check')} passed"


def verdict(result: Result) -> str:
    total = len(result.problems)
    passed = sum(problem.status is Status.PASSED for problem in result.problems)
    if total == 1:
        return f"{standing(result.problems[0])}."
    if passed == total:
        return f"All {total} problems passed."
    return f"{passed} of {total} problems passed."


def pending_sentence(result: Result) -> str:
    """Why some points are neither won nor lost. Empty if there are none."""
    reasons: defaultdict[str, float] = defaultdict(float)
    for problem in result.problems:
        waiting = (c for c in problem.checks if c.status is Status.NEEDS_REVIEW)
        review = min(problem.pending, sum(check.max_score - check.score for check in waiting))
        reasons["under review"] += review
        other = "held up by a fault of the grader" if has_fault(problem) else "not judged"
        reasons[other] += problem.pending - review
    parts = [f"{counted(n, 'point')} {reason}" for reason, n in reasons.items() if round(n, 2) > 0]
    return f"Neither won nor lost: {', '.join(parts)}." if parts else ""


def place(excerpt: Excerpt) -> str:
    cell = "" if excerpt.cell is None else f", cell {excerpt.cell}"
    return f"{excerpt.file}{cell}, line {excerpt.line}"
