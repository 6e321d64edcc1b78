"""Reading and writing the grader's own files."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


def write_atomically(path: Path, content: str | bytes) -> None:
    """Writes a file so that no reader ever sees half of it. One that exists keeps its mode."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            with contextlib.suppress(OSError):
                draft.chmod(path.stat().st_mode)
            file.write(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_if_changed(path: Path, content: bytes) -> None:
    if not path.is_file() or path.read_bytes() != content:
        write_atomically(path, content)


def files_in(folder: Path) -> dict[str, bytes]:
    """The files in a folder by relative path, without hidden files and Python's own caches."""
    files = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and name != "__pycache__"]
        inside = Path(parent).relative_to(folder)
        for name in names:
            if name[0] != "." and (path := Path(parent, name)).is_file():
                files[(inside / name).as_posix()] = path.read_bytes()
    return files


def read_if_present(path: Path) -> bytes:
    """A file's content, which is empty if there is no such file."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""


def read_stored(
    path: Path, kind: type[T], decode: Callable[..., T] = msgspec.msgpack.decode
) -> T | None:
    """The record that a file holds. None if the file is gone or damaged."""
    try:
        return decode(read_if_present(path), type=kind)
    except msgspec.DecodeError:
        return None
