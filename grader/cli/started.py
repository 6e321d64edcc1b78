"""The options that `init` was given, which `check` then uses for that folder."""

import shlex
from pathlib import Path

import click
import msgspec

from grader.cli.options import Choice
from grader.course.presets import built_in_assignments
from grader.files import read_stored
from grader.report.console import plain

_FILE = ".grader-options.json"


def options_file(choice: Choice) -> dict[str, str]:
    """The file for `init` to write, by its name. Without options there is none."""
    return (
        {_FILE: msgspec.json.encode(choice, enc_hook=str).decode()} if choice.as_options() else {}
    )


def recalled(path: Path, given: Choice) -> Choice:
    """The options for checking `path`: those of its `init`, unless `given` makes a choice itself.

    The folder may be someone else's, so files that it names are only mentioned, and never opened.
    """
    file = (path if path.is_dir() else path.parent) / _FILE
    started = None if given.assignment else read_stored(file, Choice, _decode)
    if not started:
        return given
    is_built_in = started.assignment in (None, *built_in_assignments())
    choice = given._replace(assignment=started.assignment) if is_built_in else given
    if is_built_in and not given._replace(data=None).as_options():
        has_rows = given.data or not started.data
        choice = started._replace(data=given.data, rows=started.rows if has_rows else None)
    if choice != started:
        said = f"This folder was made for other options: {shlex.join(started.as_options())}"
        click.echo(f"Note: {plain(said)}", err=True)
    return choice


def _decode(content: bytes, type: type[Choice]) -> Choice:
    return msgspec.json.decode(content, type=type, dec_hook=lambda _, text: Path(text))
