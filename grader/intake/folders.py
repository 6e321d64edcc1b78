"""Files and folders on disk. Nothing here follows a link or opens a special file."""

import os
from pathlib import Path

from msgspec import Struct

from grader.intake.clutter import is_clutter


class Unreadable(Exception):
    """One file cannot be read. The message completes "It was left out, because ..."."""


class Skipped(Struct, frozen=True):
    because: str


class DiskFile(Struct, frozen=True):
    path: str
    size: int

    def read(self) -> bytes:
        try:
            with Path(self.path).open("rb") as file:
                return file.read(self.size)
        except OSError as error:
            raise Unreadable(_cannot(error)) from None


class DiskFolder(Struct, frozen=True):
    path: str
    within: str | None = None
    """The submission that it is part of. A link to a file in there counts as that file."""

    def children(self) -> dict[str, "OnDisk"]:
        try:
            with os.scandir(self.path) as listing:
                entries = {entry.name: entry for entry in listing}
        except OSError as error:
            raise Unreadable(_cannot(error)) from None
        names = (name for name in sorted(entries) if not is_clutter(name, entries))
        return {name: on_disk(entries[name].path, self.within) for name in names}


OnDisk = DiskFile | DiskFolder | Skipped


def on_disk(location: str, within: str | None) -> OnDisk:
    """What is at a path. A link is skipped, unless it leads to a file inside `within`."""
    path = Path(location)
    try:
        if within or path.is_symlink():
            path = Path(os.path.realpath(path))
            inside = within is not None and path.is_relative_to(within)
            if str(path) != location and not (inside and path.is_file()):
                return Skipped("it is a link, and leads to no file of the same submission")
        if path.is_dir():
            return DiskFolder(str(path), within)
        if path.is_file():
            return DiskFile(str(path), path.stat().st_size)
    except OSError as error:
        return Skipped(_cannot(error))
    return Skipped("it is not an ordinary file")


def _cannot(error: OSError) -> str:
    return f"it cannot be read ({error.strerror})"
