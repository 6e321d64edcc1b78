"""Keeps on disk what is slow to compute and the same for every student."""

import contextlib
import functools
import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec
import platformdirs

import reference
from grader.content import PACKAGE, PROBLEMS
from grader.files import write_atomically

T = TypeVar("T")


def cache_folder() -> Path:
    return Path(os.environ.get("GRADER_CACHE") or platformdirs.user_cache_dir("pla-grader"))


def digest(*parts: object) -> str:
    """A short, stable name for plain values, structs and numpy arrays."""
    encoded = msgspec.msgpack.encode(parts, enc_hook=_describe_array, order="deterministic")
    return hashlib.sha256(encoded).hexdigest()[:32]


def _describe_array(array: object) -> object:
    view = memoryview(array)  # type: ignore[arg-type]
    return view.shape, view.format, hashlib.sha256(view.tobytes()).digest()


def code_in(folder: Path) -> list[bytes]:
    """The text of the Python files under `folder`, but for the programs that only get graded."""
    files = sorted(folder.rglob("*.py"))
    return [file.read_bytes() for file in files if file.parent.name != "samples"]


@functools.cache
def code_fingerprint() -> str:
    """Changes whenever the engine, the reference or a built-in problem does."""
    return digest(*map(code_in, (PACKAGE, Path(reference.__file__).parent, PROBLEMS)))


def cached(key: tuple[object, ...], compute: Callable[[], T], kind: type[T]) -> T:
    """What `compute` returns, computed once for each `key`. `kind` is a type that msgspec knows."""
    path = cache_folder() / digest(code_fingerprint(), key)
    with contextlib.suppress(OSError, msgspec.DecodeError):
        return msgspec.msgpack.decode(path.read_bytes(), type=kind)
    value = compute()
    # A cache that cannot be written costs time, never a grade.
    with contextlib.suppress(OSError):
        write_atomically(path, msgspec.msgpack.encode(value))
    return value
