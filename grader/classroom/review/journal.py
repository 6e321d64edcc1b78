"""A file that is only ever added to, with one JSON record on each line."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

import msgspec

from grader.files import read_if_present

T = TypeVar("T")


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def read(path: Path, kind: type[T]) -> Iterator[T]:
    for line in read_if_present(path).splitlines():
        # A command that was killed may have left half a line.
        with suppress(msgspec.DecodeError):
            yield msgspec.json.decode(line, type=kind)


def append(path: Path, records: Sequence[object]) -> None:
    """Adds the records, and returns once they are on the disk."""
    with path.open("ab+") as file:
        file.seek(max(0, file.tell() - 1))
        start = b"" if file.read() in b"\n" else b"\n"
        file.write(start + msgspec.json.Encoder().encode_lines(records))
        file.flush()
        os.fsync(file.fileno())
