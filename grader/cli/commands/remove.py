from pathlib import Path

import click


@click.command("remove")
@click.argument("students", metavar="STUDENT...", nargs=-1, required=True)
@click.option(
    "--from",
    "results",
    type=click.Path(file_okay=False, path_type=Path),
    default="grader-results",
    show_default=True,
    help="The results folder.",
)
def command(students: tuple[str, ...], results: Path) -> None:
    """Take students out of the results, by their ids. Decisions about them are kept."""
    from grader.classroom.batch import console
    from grader.classroom.batch.folder import ResultsFolder
    from grader.classroom.batch.roll import without_students

    folder = ResultsFolder(results)
    with folder.locked(console.tell_of_wait):
        run = without_students(folder, folder.finished_run(), students)
        console.publish(folder, run)
        folder.keep_only(run)
