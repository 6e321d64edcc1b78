"""Takes a TA through the waiting answers in the terminal."""

import textwrap
from collections.abc import Iterator, Sequence

import click

from grader.report.text import printable
from grader.report.wording import points
from grader.review.cells import read_number
from grader.review.decisions import Decision
from grader.review.graded import lettered_rubric
from grader.review.queue import Pile

_HELP = "Type the letters that apply (a c), all, none, a number of points, skip or quit."


def ask_about(questions: Sequence[Sequence[Pile]]) -> Iterator[list[Decision]]:
    """The decisions about each pile, as soon as they are made."""
    click.echo(_HELP)
    try:
        for piles in questions:
            for position, pile in enumerate(piles, 1):
                _show(pile, f"{position} of {len(piles)}")
                if mark := _ask_mark(pile):
                    comment = click.prompt("Comment", default="", show_default=False).strip()
                    value, ticked = mark
                    yield [
                        Decision(student, pile.item, value, comment, ticked, work)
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


def _ask_mark(pile: Pile) -> tuple[float, str] | None:
    """The points and the ticked letters, or None to leave the pile for later."""
    most, rubric = pile.check.max_score, lettered_rubric(pile.check)
    while True:
        typed = click.prompt(f"Mark (out of {points(most)})").strip().casefold()
        letters = sorted(set(typed.replace(",", " ").split()))
        value = read_number(typed)
        if typed == "quit":
            raise click.Abort
        if typed == "skip":
            return None
        if typed == "all":
            return most, " ".join(rubric)
        if typed == "none":
            return 0, ""
        if letters and rubric.keys() >= set(letters):
            return sum(rubric[letter][1] for letter in letters), " ".join(letters)
        if value is not None and value <= max(most, round(most, 2)):
            return value, ""
        click.echo(_HELP)
