import shlex
from pathlib import Path

import click

from grader.cli.options import out_option


@click.command("new", short_help="Start your own problem or question bank.")
@click.argument("kind", type=click.Choice(["problem", "bank"]))
@click.argument("name", metavar="ID")
@out_option(".", "Your course's folder.")
def command(kind: str, name: str, out: Path) -> None:
    """Start your own problem or question bank, from a small one that works.

    A file that is already there is never changed.
    """
    from grader.authoring.scaffold import scaffold
    from grader.errors import InputError
    from grader.files import write_atomically

    files, entry = scaffold(kind, name)
    for path in (out / file for file in files if (out / file).exists()):
        raise InputError("This is already there.", fix="Choose another id.", file=path)
    assignment = out / "assignment.toml"
    has_assignment = assignment.exists()
    if not has_assignment:
        files[assignment.name] = f'title = "Homework"\n\n{entry}'
    for file, text in files.items():
        write_atomically(out / file, text)
        click.echo(f"wrote  {out / file}")
    if has_assignment:
        click.echo(f"\nTo set it, merge this into {assignment}:\n\n{entry}", nl=False)
    click.echo(f"\nMake it your own, then run: {shlex.join(['grader', 'validate', str(out)])}")
