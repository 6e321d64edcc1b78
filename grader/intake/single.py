"""Reads one submission."""

from pathlib import Path

from grader.errors import InputError
from grader.intake.submission import Submission


def read_submission(path: Path) -> Submission:
    if not path.exists():
        raise InputError("There is no such file or folder.", fix="Check the path.", file=path)
    if path.is_file():
        return Submission(path.stem, path.stem, {path.name: path.read_bytes()})
    files = {p.relative_to(path).as_posix(): p.read_bytes() for p in path.rglob("*") if p.is_file()}
    return Submission(path.resolve().name, path.resolve().name, files)
