from pathlib import Path

import click

from grader.cli.commands import grade
from grader.cli.options import Choice, assignment_options, json_option
from grader.content import PROBLEMS, SAMPLE_CLASS


@click.command("demo")
@assignment_options
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="grader-demo",
    show_default=True,
    help="The folder for the results.",
)
@grade.jobs_option
@json_option
def command(choice: Choice, out: Path, jobs: int | None, as_json: bool) -> None:
    """Grade the sample class that comes with the grader."""
    # The default assignment, with an essay and a figure for a person to mark.
    choice = choice._replace(assignment=choice.assignment or str(PROBLEMS / "demo/assignment.toml"))
    # The samples are the grader's own code, so they run even where nothing confines them.
    grade.run(SAMPLE_CLASS, choice, out, jobs=jobs, as_json=as_json, trusted=True, is_demo=True)
