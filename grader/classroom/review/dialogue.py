"""Takes a TA through the waiting answers and the held work in the terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import click

from grader.classroom.review.cells import read_number
from grader.classroom.review.decision import ROUNDING, Decision
from grader.classroom.review.queue import Pile
from grader.report.console import plain
from grader.report.text import printable
from grader.report.wording import points
from grader.result import CheckResult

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
                if verdict := _ask(pile, last):
                    last = verdict
                    yield pile.decide(*verdict)
    except click.Abort:
        click.echo()


def _show(pile: Pile, position: str) -> None:
    part = pile.part
    if isinstance(part, CheckResult):
        noun, standing = "answer", "held" if pile.held_because else part.feedback.got
    else:
        noun, standing = "submission", f"held, with {points(part.score)} earned so far"
    click.secho(printable(f"\n{part.title} ({pile.item}), {noun} {position}"), bold=True)
    lines = [f"From {', '.join(pile.works)}; {standing}.", *map(plain, pile.held_because), ""]
    # The bar keeps a student's words from passing for the grader's.
    for paragraph in pile.text.splitlines():
        lines += [f"  | {line}" for line in textwrap.wrap(paragraph, 76) or [""]]
    if pile.text:
        lines.append("")
    if pile.held_because and isinstance(part, CheckResult) and part.answer and part.answer.key:
        lines.append(f"Key: {part.answer.key}")
    for student, earlier in pile.outdated.items():
        said = f"{points(earlier.value)} points. {earlier.comment}".strip()
        lines.append(f"An earlier decision about {student} no longer holds: {said}")
    for letter, (point, worth) in pile.rubric.items():
        lines.append(f"  {letter}) [{points(worth)}] {point}")
    click.echo(printable("\n".join(lines)))


def _ask(pile: Pile, last: Verdict | None) -> Verdict | None:
    """None leaves the answer for later."""
    while True:
        typed = click.prompt(f"Mark (out of {points(pile.part.max_score)})").strip().casefold()
        if typed == "quit":
            raise click.Abort
        if typed == "skip":
            return None
        if typed == "same" and last:
            return last
        if mark := _read_mark(typed, pile):
            return Verdict(*mark, click.prompt("Comment", default="", show_default=False).strip())
        click.echo(_HELP)


def _read_mark(typed: str, pile: Pile) -> tuple[float, str] | None:
    """The points, and the ticked letters."""
    rubric, most = pile.rubric, pile.part.max_score
    if typed == "all":
        return most, " ".join(rubric)
    if typed == "none":
        return 0, ""
    letters = sorted(set(typed.replace(",", " ").split()))
    if letters and rubric.keys() >= set(letters):
        return sum(rubric[letter][1] for letter in letters), " ".join(letters)
    value = read_number(typed)
    return (value, "") if value is not None and value <= most + ROUNDING else None
