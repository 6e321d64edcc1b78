from functools import partial
from pathlib import Path
from typing import Any

import click

from grader.cli.options import Choice, assignment_options, json_option
from grader.errors import GraderError

jobs_option = click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Cores to use.  [default: all]"
)


@click.command("grade")
@click.argument("path", type=click.Path(path_type=Path))
@assignment_options
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="grader-results",
    show_default=True,
    help="The folder for the results. Use it again to grade only what has changed.",
)
@click.option(
    "--roster",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A CSV file of the class, so that those who sent nothing appear.",
)
@jobs_option
@click.option("--scheduler", metavar="ADDRESS", help="Grade on the Dask cluster at this address.")
@click.option("--release-keys", is_flag=True, help="Show keys and rubrics in the reports.")
@click.option("--release-hidden", is_flag=True, help="Show hidden checks in full in the reports.")
@click.option(
    "--trust-submissions",
    "trusted",
    is_flag=True,
    help="Run students' code even where it cannot be confined.",
)
@json_option
def command(**options: Any) -> None:
    """Grade a class: a folder with one entry per student, or an LMS download."""
    run(**options)


def run(
    path: Path,
    choice: Choice,
    out: Path,
    *,
    jobs: int | None,
    as_json: bool,
    trusted: bool,
    roster: Path | None = None,
    scheduler: str | None = None,
    release_keys: bool = False,
    release_hidden: bool = False,
) -> None:
    from grader.batch import console
    from grader.batch.folder import Release, ResultsFolder
    from grader.batch.job import Job
    from grader.batch.run import grade_class
    from grader.intake.classes import read_class

    if jobs and scheduler:
        raise click.UsageError("--jobs counts this machine's cores; a cluster has its own.")
    folder = ResultsFolder(out)
    folder.require_apart_from(path)
    assignment, students = choice.load(), read_class(path, roster=roster)
    job = Job(assignment, trusted)
    if scheduler:
        from grader.batch.cluster import on_cluster

        workers = partial(on_cluster, job, address=scheduler)
    else:
        from grader.batch.pool import on_cores, usable_cores

        workers = partial(on_cores, job, cores=jobs or usable_cores())

    folder.claim()
    with folder.locked():
        with console.progress(len(students.entries)) as advance:
            release = Release(keys=release_keys, hidden=release_hidden)
            summary = grade_class(
                assignment, students, folder, workers=workers, release=release, advance=advance
            )
        console.warn([*students.unplaced, *summary.flags])
        (console.print_json if as_json else console.print_summary)(summary, folder)
    if summary.faulted:
        raise GraderError(
            f"{len(summary.faulted)} of the results are incomplete, first {summary.faulted[0]}. "
            "Their reports say why. Those points are pending, and the next run tries again."
        )
