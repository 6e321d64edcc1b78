"""Takes a TA through the waiting answers in the terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import click

from grader.report.text import printable
from grader.report.wording import points
from grader.result import CheckResult
from grader.review.cells import read_number
from grader.review.decisions import Decision
from grader.review.graded import lettered_rubric
from grader.review.overrides import ROUNDING
from grader.review.queue import Pile

_HELP = "Type the letters that apply (a c), all, none, a number of points, same, skip or quit."


class Verdict(NamedTuple):
    value: float
    ticked: str
    comment: str


def ask_about(questions: Sequence[Sequence[Pile]]) -> Iterator[list[Decision]]:
    """The decisions about each pile, as soon as they are made."""
    click.echo(_HELP)
    try:
        for piles in questions:
            last = None
            for position, pile in enumerate(piles, 1):
                _show(pile, f"{position} of {len(piles)}")
                if verdict := _ask(pile.check, last):
                    last = verdict
                    yield [
                        Decision(student, pile.item, work=work, **verdict._asdict())
                        for student, work in pile.works.items()
                    ]
    except click.Abort:
        click.echo()


def _show(pile: Pile, position: str) -> None:
    check = pile.check
    click.secho(printable(f"\n{check.title} ({pile.item}), answer {position}"), bold=True)
    lines = [f"From {', '.join(pile.works)}; {check.feedback.got}.", ""]
    # The bar keeps a student's words from passing for the grader's.
    for paragraph in pile.text.splitlines():
        lines += [f"  | {line}" for line in textwrap.wrap(paragraph, 76) or [""]]
    lines.append("")
    for student, earlier in pile.outdated.items():
        said = f"{points(earlier.value)} points. {earlier.comment}".strip()
        lines.append(f"An earlier decision about {student} no longer holds: {said}")
    for letter, (point, worth) in lettered_rubric(check).items():
        lines.append(f"  {letter}) [{points(worth)}] {point}")
    click.echo(printable("\n".join(lines)))


def _ask(check: CheckResult, last: Verdict | None) -> Verdict | None:
    """None leaves the answer for later."""
    while True:
        typed = click.prompt(f"Mark (out of {points(check.max_score)})").strip().casefold()
        if typed == "quit":
            raise click.Abort
        if typed == "skip":
            return None
        if typed == "same" and last:
            return last
        if mark := _read_mark(typed, check):
            return Verdict(*mark, click.prompt("Comment", default="", show_default=False).strip())
        click.echo(_HELP)


def _read_mark(typed: str, check: CheckResult) -> tuple[float, str] | None:
    """The points, and the ticked letters."""
    rubric = lettered_rubric(check)
    if typed == "all":
        return check.max_score, " ".join(rubric)
    if typed == "none":
        return 0, ""
    letters = sorted(set(typed.replace(",", " ").split()))
    if letters and rubric.keys() >= set(letters):
        return sum(rubric[letter][1] for letter in letters), " ".join(letters)
    value = read_number(typed)
    return (value, "") if value is not None and value <= check.max_score + ROUNDING else None
