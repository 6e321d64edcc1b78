"""What a batch says in the terminal."""

import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import click
import msgspec

from grader.batch.folder import FORMAT, GRADES, INDEX, RESULT, ResultsFolder
from grader.batch.run import Summary
from grader.report.class_table import print_class
from grader.report.console import plain


@contextmanager
def progress(total: int) -> Iterator[Callable[[], None]]:
    """A bar on standard error. Where that is a log, a line for each tenth of the class."""
    with click.progressbar(length=total, label="Grading", show_pos=True, file=sys.stderr) as bar:
        done = 0

        def advance() -> None:
            nonlocal done
            done += 1
            bar.update(1)
            if not sys.stderr.isatty() and 10 * done // total > 10 * (done - 1) // total:
                click.echo(f"{done}/{total}", err=True)

        try:
            yield advance
        except KeyboardInterrupt:
            click.echo("\nStopped. The same command carries on from here.", err=True)
            raise click.exceptions.Exit(130) from None


def warn(sentences: Iterable[str]) -> None:
    for sentence in sentences:
        click.echo(f"Warning: {plain(sentence)}", err=True)


def print_summary(summary: Summary, folder: ResultsFolder) -> None:
    print_class(summary.overview.students)
    click.echo(f"Submissions graded: {summary.graded}. Unchanged: {summary.reused}.")
    if summary.removed:
        click.echo(f"Students no longer in the class, whose reports are gone: {summary.removed}.")
    if summary.in_review:
        command = shlex.join(["grader", "review", str(folder.path)])
        click.echo(f"Students with answers to mark: {summary.in_review}. Run: {command}")
    click.echo(f"Overview: {folder.path / INDEX}\nScores:   {folder.path / GRADES}")


def print_json(summary: Summary, folder: ResultsFolder) -> None:
    """One object. Its list of results is copied a student at a time, as a class may be large."""
    run = folder.finished_run()
    counts = {name: value for name, value in vars(summary).items() if name != "overview"}
    head = {"format": FORMAT, **counts, "unplaced": run.unplaced}
    click.echo(msgspec.json.encode(head)[:-1] + b',"students":[')
    for position, student in enumerate(run.students):
        separator = b"," if position else b""
        click.echo(separator + (folder.pages(student.id) / RESULT).read_bytes(), nl=False)
    click.echo(b"]}")
