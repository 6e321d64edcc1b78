import shlex
from pathlib import Path

import click

from grader.cli.options import Choice, assignment_options


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@assignment_options
def command(folder: Path, choice: Choice) -> None:
    """Write a student's statements, solution.py and answers.yaml.

    A file that is already there is never changed.
    """
    from grader.course.handout import handout
    from grader.files import write_atomically

    for name, text in sorted(handout(choice.in_repository().load()).items()):
        path = folder / name
        if path.exists():
            click.echo(f"kept   {path}")
        else:
            write_atomically(path, text)
            click.echo(f"wrote  {path}")
    words = shlex.join(["grader", "check", str(folder), *choice.as_options()])
    click.echo(f"\nRead the statements, fill in your work, then run: {words}")
