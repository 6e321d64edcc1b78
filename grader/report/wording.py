"""The words and numbers of a verdict, so that every report gives the same ones."""

import re
from collections import defaultdict

from msgspec.structs import replace

from grader.report.outline import has_fault, is_held, is_untried_bonus
from grader.result import (
    CheckResult,
    Excerpt,
    Note,
    ProblemResult,
    Result,
    Status,
    final_mark,
    is_pending,
)
from grader.words import counted

STATUS_NAMES = {
    Status.PASSED: "Passed",
    Status.FAILED: "Failed",
    Status.MISSING: "Missing",
    Status.NEEDS_REVIEW: "Under review",
    Status.SKIPPED: "Not judged",
    Status.GRADER_ERROR: "Grader fault",
}
HELD = (
    "The grader could not read or run this work. "
    "That is not a zero: its points wait for course staff."
)
_HEADINGS = {
    "late": "Late",
    "bonus": "Bonus",
    "score-set": "Staff",
    "staff-comment": "From course staff",
}


def state(part: ProblemResult | CheckResult) -> str:
    """Its status, or "held"."""
    return "held" if is_held(part) else part.status


def status_name(part: ProblemResult | CheckResult) -> str:
    if isinstance(part, ProblemResult) and is_untried_bonus(part):
        return "Not tried"
    return "Held" if is_held(part) else STATUS_NAMES[part.status]


def is_about_a_file(label: str) -> bool:
    """Whether a note with this label names a file that was sent and not used."""
    return label.startswith("file-")


def heading(note: Note) -> str:
    return "Not used" if is_about_a_file(note.label) else _HEADINGS.get(note.label, "Note")


def signed(value: float) -> str:
    return f"{'−' if round(value, 2) < 0 else '+'}{points(abs(value))}"


def final(result: Result) -> str:
    """The mark after any late penalty."""
    return earned(replace(result, score=final_mark(result)))


def points(value: float) -> str:
    return f"{round(value, 2) + 0:.10g}"


def earned(marks: Result | ProblemResult | CheckResult) -> str:
    """The score, or a dash where a zero would only mean that nothing has been judged."""
    if isinstance(marks, CheckResult):
        undecided = is_pending(marks)
    else:
        problems = marks.problems if isinstance(marks, Result) else (marks,)
        counting = [problem for problem in problems if not problem.bonus] or problems
        all_pending = marks.pending > 0 and all(
            points(problem.pending) == points(problem.max_score) for problem in counting
        )
        undecided = all_pending or any(map(has_fault, problems))
    return "–" if undecided and not marks.score else points(marks.score)


def not_charged_again(check: CheckResult) -> bool:
    """Whether a check has all of its points though it did not pass."""
    return check.status is not Status.PASSED and 0 < check.max_score <= check.score


def check_remark(check: CheckResult) -> str:
    """Why a check has the points that it has, where its status alone would mislead."""
    is_skipped = check.status is Status.SKIPPED
    if not_charged_again(check):
        what = "Could not be checked" if is_skipped else "Not passed"
        why = " because of the mistake above" if check.cause else ""
        return f"{what}{why}. You keep its points."
    if is_skipped and check.cause and check.max_score and not check.score:
        return "Earns nothing until the cause above is fixed."
    if not check.max_score and check.status is not Status.PASSED:
        what = "Could not be checked" if is_skipped else "For your information"
        return f"{what}. It is worth no points."
    return ""


def differs_from(reading: str, typed: str) -> bool:
    """Whether the grader's reading of an answer has a word that the student did not type."""
    return not set(re.findall(r"[^\s,;]+", reading)) <= set(re.findall(r"[^\s,;]+", typed))


def standing(problem: ProblemResult) -> str:
    """A problem's status in words or, if it failed, how many of its checks passed."""
    if problem.status is not Status.FAILED:
        return status_name(problem)
    passed = sum(check.status is Status.PASSED for check in problem.checks)
    words = f"{passed} of {counted(len(problem.checks), 'check')} passed"
    if problem.adjustments:
        return f"{words}, and staff set the mark"
    kept = sum(map(not_charged_again, problem.checks))
    return f"{words}, and {kept} more cost nothing" if kept else words


def verdict(result: Result) -> str:
    """How many problems passed. A bonus is counted only once it has."""
    problems = [p for p in result.problems if not p.bonus] or result.problems
    passed = [problem for problem in result.problems if problem.status is Status.PASSED]
    total, count = len(problems), sum(problem in passed for problem in problems)
    if total == 1:
        sentence = standing(problems[0])
    elif count == total:
        sentence = f"All {total} problems passed"
    else:
        sentence = f"{count} of {total} problems passed"
    if held := total > 1 and sum(map(is_held, problems)):
        sentence += f", and {held} {'is' if held == 1 else 'are'} held"
    extra = len(passed) - count
    return f"{sentence}. {counted(extra, 'bonus problem')} passed." if extra else f"{sentence}."


def pending_sentence(result: Result) -> str:
    """Why some points are neither won nor lost. Empty if there are none."""
    reasons: defaultdict[str, float] = defaultdict(float)
    for problem in result.problems:
        waiting = [c for c in problem.checks if c.status is Status.NEEDS_REVIEW]
        review = min(problem.pending, sum(check.max_score - check.score for check in waiting))
        held = min(review, sum(c.max_score - c.score for c in waiting if is_held(c)))
        reasons["held for course staff"] += held
        reasons["under review"] += review - held
        other = "held up by a fault of the grader" if has_fault(problem) else "not judged"
        reasons[other] += problem.pending - review
    parts = [f"{counted(n, 'point')} {reason}" for reason, n in reasons.items() if round(n, 2) > 0]
    return f"Neither won nor lost: {', '.join(parts)}." if parts else ""


def place(excerpt: Excerpt) -> str:
    cell = "" if excerpt.cell is None else f", cell {excerpt.cell}"
    return f"{excerpt.file}{cell}, line {excerpt.line}"
