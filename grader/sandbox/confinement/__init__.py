"""What the operating system is asked to forbid. The self-test shows how much of it holds."""

import contextlib
import sys
from collections.abc import Container
from pathlib import Path
from typing import Protocol

from grader.sandbox import limits

if sys.platform != "win32":
    import resource

MEMORY_CEILING = 16 * limits.MEMORY
"""The limit grows with the data, so it must be a soft one. The judge watches it from outside."""


class Unavailable(Exception):
    """One part of confinement, such as Landlock, does not start here. The message says why."""

    def __init__(self, part: str, cause: str) -> None:
        super().__init__(cause)
        self.part = part


class Confinement(Protocol):
    def enter(self, folder: Path, parent: int, without: Container[str]) -> None:
        """Confines this process, for good, to the Python installation and `folder`.

        Raises `Unavailable` for any part that fails, unless it is one to go `without`.
        """


class _FromOutside:
    """On Windows the judge has put the process in a job already."""

    def enter(self, folder: Path, parent: int, without: Container[str]) -> None:
        pass


def for_this_system() -> Confinement:
    if sys.platform == "linux":
        from grader.sandbox.confinement.linux import Linux

        return Linux()
    if sys.platform == "darwin":
        from grader.sandbox.confinement.macos import MacOS

        return MacOS()
    return _FromOutside()


def limit_resources() -> None:
    if sys.platform != "win32":
        _lower(resource.RLIMIT_CORE, 0)
        _lower(resource.RLIMIT_FSIZE, limits.FILE_SIZE)
        _lower(resource.RLIMIT_NOFILE, limits.OPEN_FILES)
    limit_memory(limits.MEMORY)


def limit_memory(size: int) -> None:
    # Not RLIMIT_AS, which counts libraries' code too. macOS accepts no useful value for either.
    if sys.platform == "linux":
        _lower(resource.RLIMIT_DATA, size, MEMORY_CEILING)


def _lower(kind: int, soft: int, hard: int | None = None) -> None:
    hard = soft if hard is None else hard
    # It fails only if the user's own limit is lower still.
    with contextlib.suppress(ValueError):
        resource.setrlimit(kind, (min(soft, hard), hard))
