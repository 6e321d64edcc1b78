import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.options import Choice, assignment_options, folder_argument

if TYPE_CHECKING:
    from grader.course.assignment import Assignment
    from grader.release.copies import PublicCopy


@click.command("release")
@folder_argument
@assignment_options
@click.option("--gitlab", is_flag=True, help="Add a pipeline for GitLab CI.")
def command(folder: Path, choice: Choice, gitlab: bool) -> None:
    """Write the students' template repository, with checks and CI.

    Keys, hidden checks, solutions, algorithms and the seed stay out of it. An assignment without
    a seed is given a secret one.
    """
    from grader.python import LOADER
    from grader.release import archive, packages
    from grader.release.copies import public_copy
    from grader.release.secret import add_secret_seed
    from grader.sandbox import Sandbox

    archive.require_vacant(folder)
    with Sandbox(LOADER) as sandbox:
        assignment = choice.load()
        public = public_copy(assignment, sandbox)
    files = packages.repository(assignment, public, gitlab=gitlab)
    seeded = None if assignment.seed else add_secret_seed(assignment.file, folder)
    archive.write_folder(folder, files)

    click.echo(f"Wrote the students' repository to {folder}. Commit all of it as their template.")
    print_what_is_public(assignment, public)
    if assignment.solve:
        click.echo("  `solve` is on: students can copy the built-in algorithms, and run them")
    if seeded:
        click.echo(f"\nThe secret seed is in {seeded}. Keep that file from students.")
        choice = choice._replace(assignment=str(seeded), seed=None)
    click.echo(f"\nGrade with: {shlex.join(['grader', 'grade', 'CLASS', *choice.as_options()])}")


def print_what_is_public(assignment: "Assignment", public: "PublicCopy") -> None:
    from grader.grading.assignments import parts_of

    for task in assignment.tasks:
        name, total = task.problem.id, len(parts_of(task))
        if not (checks := public.checks.get(name)):
            click.echo(f"  {name}: answers are checked for form only")
            continue
        click.echo(f"  {name}: {len(checks.ids) - len(checks.withheld)} of {total} checks public")
        if checks.copied:
            copied = ", ".join(f"`{check}`" for check in checks.copied)
            click.echo(f"    students can read the code of {copied}, in problems/{name}/checks.py")
        for check, need in checks.withheld.items():
            click.echo(f"    `{check}` is not run, because it needs {need}")
