"""Reads a class."""

from pathlib import Path

from msgspec import Struct

from grader.intake.single import read_submission
from grader.intake.submission import Submission


class Entry(Struct, frozen=True):
    student: str
    path: Path

    def read(self) -> Submission:
        return read_submission(self.path)


class Class(Struct, frozen=True):
    entries: tuple[Entry, ...]
    unplaced: tuple[str, ...]


def read_class(path: Path, *, roster: Path | None = None) -> Class:
    return Class(tuple(Entry(p.name, p) for p in sorted(path.iterdir()) if p.is_dir()), ())
