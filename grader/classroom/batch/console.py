"""What a batch says in the terminal."""

import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import click
import msgspec

from grader.classroom.batch.folder import FORMAT, GRADES, INDEX, RESULT, SIMILAR, ResultsFolder, Run
from grader.classroom.batch.publish import Publisher
from grader.classroom.batch.run import Summary
from grader.report.class_table import print_class, print_held
from grader.report.console import plain


@contextmanager
def progress(total: int) -> Iterator[Callable[[], None]]:
    """Shows a bar on standard error or, where that is a log, a line for each tenth of the class."""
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


def tell(sentence: str) -> None:
    click.echo(plain(sentence), err=True)


def warn(sentences: Iterable[str]) -> None:
    for sentence in sentences:
        tell(f"Warning: {sentence}")


def publish(folder: ResultsFolder, run: Run) -> None:
    """Brings the pages and sheets up to date, and says what is flagged and whose mark changed."""
    publisher = Publisher(folder, run)
    for student in run.students:
        publisher.publish_student(folder.graded(student.id))
    publisher.finish()
    warn(publisher.flags)
    print_changes(run.marks, folder)


def print_changes(before: dict[str, str], folder: ResultsFolder) -> None:
    """Says whose mark differs from `before`. A folder's first marks are no news."""
    if not before:
        return
    changes = _changes(before, folder.finished_run().marks)
    click.echo(f"Marks changed: {len(changes)}.")
    for student, old, new in changes:
        click.echo(plain(f"  {student}: {old or 'no mark'} → {new or 'removed'}"))


def _changes(
    before: dict[str, str], now: dict[str, str]
) -> list[tuple[str, str | None, str | None]]:
    everyone = sorted(before.keys() | now.keys())
    return [(id, before.get(id), now.get(id)) for id in everyone if before.get(id) != now.get(id)]


def print_summary(summary: Summary, folder: ResultsFolder) -> None:
    print_class(summary.overview.students)
    print_held(summary.overview.held)
    click.echo(f"Students graded: {summary.graded}. Unchanged: {summary.reused}.")
    if summary.from_earlier:
        click.echo(f"Students kept from earlier downloads: {summary.from_earlier}.")
    if summary.left:
        command = shlex.join(["grader", "remove", *summary.left, "--from", str(folder.path)])
        click.echo(f"No longer in this download, and kept: {len(summary.left)}.")
        click.echo(plain(f"If they were renamed or have left the course, run: {command}"))
    desk = f"{folder.command('review')} --web"
    if summary.in_review:
        click.echo(f"Students with answers to mark: {summary.in_review}. Run: {desk}")
    if summary.unlabelled:
        click.echo(f"Wrong programs with no label: {summary.unlabelled}. To comment, run: {desk}")
    if summary.similar:
        click.echo(f"Pairs with similar work: {summary.similar}. See {folder.path / SIMILAR}")
    click.echo(f"Overview: {folder.path / INDEX}\nScores:   {folder.path / GRADES}")
    print_changes(summary.marks_before, folder)


def print_json(summary: Summary, folder: ResultsFolder) -> None:
    """Prints one object. The results are copied a student at a time, as a class may be large."""
    run, before = folder.finished_run(), summary.marks_before
    changes = _changes(before, run.marks) if before else []
    head = {
        "format": FORMAT,
        "graded": summary.graded,
        "reused": summary.reused,
        "removed": len(before.keys() - run.marks.keys()),
        "in_review": summary.in_review,
        "faulted": summary.faulted,
        "flags": summary.flags,
        "held": {s.id: s.held_because for s in summary.overview.students if s.held_because},
        "changed": [dict(zip(("student", "from", "to"), each, strict=True)) for each in changes],
        "unplaced": run.unplaced,
    }
    click.echo(msgspec.json.encode(head)[:-1] + b',"students":[')
    for position, student in enumerate(run.students):
        separator = b"," if position else b""
        click.echo(separator + (folder.pages(student.id) / RESULT).read_bytes(), nl=False)
    click.echo(b"]}")
