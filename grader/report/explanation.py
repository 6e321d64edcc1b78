"""What a check has to say, as plain text."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from grader.errors import GraderError
from grader.report import wording
from grader.report.console import in_columns, shortened
from grader.report.outline import is_held, to_fix
from grader.report.text import for_log
from grader.result import CheckResult, Feedback, ProblemResult, Result, Status

_LONGEST_PART, _LONGEST_LINE, _WIDEST_CELL = 600, 160, 24
_MOST_ROWS = 12


class Detail(NamedTuple):
    label: str
    text: str
    block: Sequence[str] = ()
    """Lines of code or of a table, which must not be wrapped."""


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
    parts = [*_opening(problem, check), *details(check.feedback)]
    lines = []
    for label, text, block in parts:
        lines += [f"{label}: " * bool(label) + shortened(text, _LONGEST_PART)] * bool(text)
        lines += [f"    {shortened(line, _LONGEST_LINE)}" for line in block]
    return for_log("\n".join(lines)) or f"{wording.status_name(check)}."


def details(feedback: Feedback, cell: Callable[[str], str] = str) -> Iterator[Detail]:
    """What follows a check's sentence. `cell` is applied to each cell of a table."""
    if excerpt := feedback.excerpt:
        lines = dict(enumerate(excerpt.lines, start=excerpt.first_line))
        yield Detail("Where", wording.place(excerpt), [lines.get(excerpt.line, "").strip()])
    if example := feedback.example:
        data = example.data
        widest = max(_WIDEST_CELL, _LONGEST_LINE // len(data.header))
        rows = ([shortened(c, widest) for c in row] for row in (data.header, *data.rows))
        table = in_columns(islice(rows, 1 + _MOST_ROWS), str.rjust, cell)
        yield Detail("Example", data.caption, table + ["..."] * (len(data.rows) > _MOST_ROWS))
        yield Detail("Steps", example.finding)
    yield Detail("Expected", (example or feedback).expected)
    yield Detail("Got", (example or feedback).got)
    yield Detail("Hint", feedback.hint, feedback.wrapper.splitlines())


def _opening(problem: ProblemResult, check: CheckResult) -> Iterator[Detail]:
    cause = next((other for other in problem.checks if other.id == check.cause), None)
    if is_held(check):
        yield Detail("Held, not marked wrong", (cause or check).held_because)
    if check.feedback.message != check.held_because:
        yield Detail("", check.feedback.message)
    if cause and not is_held(check):
        yield Detail("Fix this first", cause.title)
    yield Detail("Mistake", ", ".join(check.mistakes))
