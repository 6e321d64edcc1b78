"""What a check has to say, as plain text."""

from collections.abc import Iterator

from grader.errors import GraderError
from grader.report import wording
from grader.report.console import shortened
from grader.report.outline import is_held, is_untried_bonus
from grader.report.text import for_log
from grader.result import CheckResult, ProblemResult, Result, Status

_LONGEST_PART = 600
_MOST_ROWS = 12


def to_fix(result: Result) -> list[tuple[ProblemResult, CheckResult]]:
    """Each root cause. Work that is wrong or held comes before work that is not begun."""
    return [
        (problem, check)
        for status in (Status.GRADER_ERROR, Status.FAILED, Status.NEEDS_REVIEW, Status.MISSING)
        for problem in result.problems
        if not is_untried_bonus(problem)
        for check in problem.checks
        if check.status is status and check.cause is None
        if status is not Status.NEEDS_REVIEW or is_held(check)
    ]


def notes(result: Result) -> list[str]:
    about_problems = (f"{p.id}: {note.message}" for p in result.problems for note in p.remarks)
    return [*(note.message for note in result.remarks), *about_problems]


def require_no_fault(result: Result) -> None:
    """Raises GraderError if the grader failed, so that no service records that as a zero."""
    for problem, check in to_fix(result):
        if check.status is Status.GRADER_ERROR:
            raise GraderError(f"{problem.id}/{check.id}: {explain(problem, check)}")


def explain(problem: ProblemResult, check: CheckResult) -> str:
    """A check's feedback as plain text: a few thousand characters at most, and safe in a log."""
    parts = (
        label + shortened(text, _LONGEST_PART) for label, text in _parts(problem, check) if text
    )
    return for_log("\n".join(parts)) or f"{wording.status_name(check)}."


def _parts(problem: ProblemResult, check: CheckResult) -> Iterator[tuple[str, str]]:
    feedback = check.feedback
    cause = next((other for other in problem.checks if other.id == check.cause), None)
    if is_held(check):
        yield "Held, not marked wrong: ", (cause or check).held_because
    if feedback.message != check.held_because:
        yield "", feedback.message
    if cause and not is_held(check):
        yield "Fix this first: ", cause.title
    yield "Mistake: ", ", ".join(check.mistakes)
    if excerpt := feedback.excerpt:
        lines = dict(enumerate(excerpt.lines, start=excerpt.first_line))
        yield "Where: ", wording.place(excerpt)
        yield "    ", lines.get(excerpt.line, "").strip()
    if example := feedback.example:
        rows = example.data.header, *example.data.rows[:_MOST_ROWS]
        more = ["..."] if example.data.rows[_MOST_ROWS:] else []
        yield "Example: ", "\n    ".join([*(f"({', '.join(row)})" for row in rows), *more])
    yield "Expected: ", (example or feedback).expected
    yield "Got: ", (example or feedback).got
    yield "Hint: ", feedback.hint
    yield "    ", feedback.wrapper.replace("\n", "\n    ")
