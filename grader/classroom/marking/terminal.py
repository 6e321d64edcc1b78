"""Takes a TA through the waiting answers and the held work in the terminal."""

import os
import textwrap

import click
from msgspec.structs import replace

from grader.classroom.marking.board import Board, Overtaken
from grader.classroom.marking.claims import Marker
from grader.classroom.marking.piles import Pile, PileKind
from grader.classroom.review.cells import read_number
from grader.classroom.review.decision import Decision
from grader.errors import InputError
from grader.report.console import plain
from grader.report.text import printable
from grader.report.wording import points
from grader.result import CheckResult

_HELP = "Type the letters that apply (a c), all, none, a number of points, same, skip or quit."


def go_through(board: Board, name: str) -> None:
    """Asks about each pile that waits, and saves each mark as soon as it is made."""
    marker = Marker(name, os.getpid())
    if board.left():
        click.echo(_HELP)
    try:
        for item in board.items():
            _go_through_item(board, item, marker)
    except click.Abort:
        click.echo()
    finally:
        board.claims.release(marker)


def _go_through_item(board: Board, item: str, marker: Marker) -> None:
    seen: set[str] = set()
    total, after, last = len(board.waiting(item)), "", None
    while (
        pile := board.hand_out(item, marker, after, seen)
    ) and pile.kind is not PileKind.UNLABELLED:
        _show(pile, f"{len(seen) + 1} of {max(total, len(seen) + 1)}")
        try:
            if mark := _ask(pile, last):
                board.mark(pile, mark, marker)
                last = mark
        except Overtaken as error:
            click.echo(str(error))
        else:
            seen.add(pile.key)
            after = pile.key


def _show(pile: Pile, position: str) -> None:
    part = pile.part
    if isinstance(part, CheckResult):
        noun, standing = "answer", "held" if pile.held_because else part.feedback.got
    else:
        noun, standing = "submission", f"held, with {points(part.score)} earned so far"
    click.secho(printable(f"\n{part.title} ({pile.item}), {noun} {position}"), bold=True)
    origin = "; ".join(filter(None, (f"From {', '.join(pile.works)}", standing)))
    lines = [f"{origin}.", *map(plain, pile.held_because), ""]
    # The bar keeps a student's words from passing for the grader's.
    for paragraph in pile.text.splitlines():
        lines += [f"  | {line}" for line in textwrap.wrap(paragraph, 76) or [""]]
    if pile.text:
        lines.append("")
    if pile.answer and pile.answer.files:
        lines.append("This answer is in a file, which `grader review --web` shows.")
    if not isinstance(part, CheckResult):
        lines.append("`grader review --web` shows the files.")
    if pile.held_because and pile.answer and pile.answer.key:
        lines.append(f"Key: {pile.answer.key}")
    for student, earlier in pile.outdated.items():
        said = f"{points(earlier.value)} points. {earlier.comment}".strip()
        lines.append(f"An earlier decision about {student} no longer holds: {said}")
    for letter, (point, worth) in pile.rubric.items():
        lines.append(f"  {letter}) [{points(worth)}] {point}")
    click.echo(printable("\n".join(lines)))


def _ask(pile: Pile, last: Decision | None) -> Decision | None:
    """Asks for a mark and a comment. None leaves the answer for later."""
    words = {"all": " ".join(pile.rubric) or str(pile.part.max_score), "none": "0"}
    while True:
        typed = click.prompt(f"Mark (out of {points(pile.part.max_score)})").strip().casefold()
        if typed == "quit":
            raise click.Abort
        if typed == "skip":
            return None
        typed = words.get(typed, typed)
        letters = typed.replace(",", " ").split()
        try:
            if typed == "same" and last:
                # Its ticks are counted again, since another marker may have edited the rubric.
                number = "" if last.ticked else points(last.value)
                return pile.read_mark(last.ticked.split(), number, last.comment)
            mark = pile.read_mark(letters, "" if read_number(typed) is None else typed)
        except InputError as error:
            click.echo(_HELP if read_number(typed) is None else str(error))
        else:
            comment = click.prompt("Comment", default="", show_default=False)
            return replace(mark, comment=comment.strip())
