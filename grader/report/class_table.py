"""A class in the terminal: who got what, and for which mistake."""

import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import click

from grader.report.console import plain, wrap
from grader.report.overview import Mark, Student
from grader.report.terminal import COLOURS
from grader.report.wording import STATUS_NAMES, points
from grader.result import Status
from grader.words import counted

_MOST_ROWS = 30
_COMMONEST = 5


def print_class(students: Sequence[Student]) -> None:
    lines = _table(students) if len(students) <= _MOST_ROWS else _digest(students)
    click.echo("\n".join([*lines, ""]))


def print_held(held: Mapping[str, Sequence[str]]) -> None:
    """Prints each cause for which work is held, with its students."""
    if not held:
        return
    click.secho("Held, because the grader could not read or run the work", bold=True)
    for cause, students in held.items():
        click.echo("\n".join([*wrap(", ".join(students)), *wrap(cause, indent="      ")]))
    click.echo("Remove the cause and grade again, or give a mark in `grader review`.\n")


def _table(students: Sequence[Student]) -> Iterator[str]:
    width = max(len("Student"), *(len(plain(student.id)) for student in students))
    yield click.style(f"{'Student':<{width}}  {'Score':>6}{'':8}What went wrong", bold=True)
    for student in students:
        status, score, _ = student.total
        marks = f"{'-' if score is None else points(score):>6} / {points(student.max_score):<3}"
        coloured = click.style(marks, fg=COLOURS.get(status, "yellow"))
        yield f"{plain(student.id):<{width}}  {coloured}  {plain(_trouble(student))}".rstrip()


def _trouble(student: Student) -> str:
    if student.total.status is Status.MISSING:
        return "nothing to grade"
    troubles = (
        f"{problem}: {', '.join(student.mistakes[problem]) or _standing(mark)}"
        for problem, mark in student.marks.items()
        if mark.status is not Status.PASSED and problem not in student.untried_bonuses
    )
    return "; ".join(troubles)


def _standing(mark: Mark) -> str:
    if mark.is_held:
        return "held"
    partly = mark.status is Status.FAILED and mark.score
    return "partly right" if partly else STATUS_NAMES[mark.status].lower()


def _digest(students: Sequence[Student]) -> Iterator[str]:
    if scores := [student.total.score for student in students if student.total.score is not None]:
        median, most = points(statistics.median(scores)), points(students[0].max_score)
        yield click.style(f"{len(students):,} students, median {median} / {most}", bold=True)
    made = Counter(
        f"{problem}: {label}"
        for student in students
        for problem, labels in student.mistakes.items()
        for label in labels
    )
    for mistake, count in made.most_common(_COMMONEST):
        yield f"{counted(count, 'student'):>16}  {plain(mistake)}"
