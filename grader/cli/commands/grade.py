from functools import partial
from pathlib import Path
from typing import Any

import click

from grader.cli.options import Choice, assignment_options, file_option, json_option
from grader.errors import GraderError

REMEMBERED = "roster", "data", "set", "seed"
jobs_option = click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Cores to use.  [default: all]"
)


@click.command("grade")
@click.argument("path", type=click.Path(path_type=Path), required=False)
@assignment_options
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="grader-results",
    show_default=True,
    help="The folder for the results. Use it again to add to them.",
)
@file_option("--roster", "A CSV file of the class, so that those who sent nothing appear.")
@click.option(
    "--layout",
    type=click.Choice(["canvas", "plain"]),
    help="How to read file names that could be either.",
)
@jobs_option
@click.option("--scheduler", metavar="ADDRESS", help="Grade on the Dask cluster at this address.")
@click.option(
    "--release-keys/--no-release-keys", default=None, help="Show keys and rubrics in the reports."
)
@click.option(
    "--release-hidden/--no-release-hidden",
    default=None,
    help="Show hidden checks in full in the reports.",
)
@click.option(
    "--forget",
    type=click.Choice(REMEMBERED),
    multiple=True,
    help="Drop this option of earlier runs. Repeatable.",
)
@click.option(
    "--same-assignment",
    is_flag=True,
    help="Take the assignment as the folder's own, however much it has been edited.",
)
@click.option(
    "--trust-submissions",
    "trusted",
    is_flag=True,
    help="Run students' code even where it cannot be confined.",
)
@json_option
def command(**options: Any) -> None:
    """Grade a class: a folder with one entry per student, or an LMS download.

    The results folder remembers its assignment, options and submissions. So PATH may hold just
    a late upload, --problem grades one problem again, and without PATH all is brought up to date.
    """
    run(**options)


def run(
    path: Path | None,
    choice: Choice,
    out: Path,
    *,
    jobs: int | None,
    as_json: bool,
    trusted: bool,
    scheduler: str | None = None,
    **options: Any,
) -> None:
    """`options` are the remaining fields of a `Request`."""
    from grader.classroom.batch import console
    from grader.classroom.batch.folder import ResultsFolder
    from grader.classroom.batch.job import Job
    from grader.classroom.batch.plan import Request, make_plan
    from grader.classroom.batch.run import Download, grade_class
    from grader.classroom.batch.setup import Options, absolute
    from grader.intake.classes import read_download

    if jobs and scheduler:
        raise click.UsageError("--jobs counts this machine's cores; a cluster has its own.")
    folder = ResultsFolder(out)
    if path:
        folder.require_apart_from(path)
    elif not folder.last_run():
        raise click.UsageError(f"Give the PATH of the submissions: {out} has no results yet.")
    given = Options(choice.settings, str(choice.data) if choice.data else None, choice.rows)
    request = Request(path, choice.assignment, choice.problems, given, choice.seed, **options)
    plan, download = make_plan(request, folder), None
    if path:
        roster, source = plan.inputs.find(plan.setup.roster), absolute(path)
        layout = plan.setup.layouts.get(source)
        download = Download(source, read_download(path, roster=roster, layout=layout))
    job = Job(plan.assignment, trusted)
    if scheduler:
        from grader.classroom.batch.cluster import on_cluster

        workers = partial(on_cluster, job, address=scheduler)
    else:
        from grader.classroom.batch.pool import on_cores, usable_cores

        workers = partial(on_cores, job, cores=jobs or usable_cores())

    folder.claim()
    with folder.grading(), folder.locked(console.tell_of_wait):
        summary = grade_class(plan, download, folder, workers=workers, progress=console.progress)
        console.warn([*plan.inputs.notes, *folder.finished_run().unplaced, *summary.flags])
        console.tell_of_deleted(summary.deleted, folder)
        (console.print_json if as_json else console.print_summary)(summary, folder)
    if summary.faulted:
        raise GraderError(
            f"{len(summary.faulted)} of the results are incomplete, first {summary.faulted[0]}. "
            "Their reports say why. Those points are pending, and the next run tries again."
        )
