"""Keeps the start of what is printed, and drops the rest as fast as Python can."""

import contextlib
import io
import sys
from collections.abc import Callable
from typing import Any

from grader.sandbox import limits

_LONGEST_CHARACTER = 4


class Output:
    def __init__(self, keep: Callable[[str], None]) -> None:
        self._sink = _Sink(keep)
        self._stream = io.TextIOWrapper(
            io.BufferedWriter(self._sink), "utf-8", errors="replace", newline="\n"
        )
        sys.stdout = sys.stderr = self._stream
        sys.stdin = io.StringIO()

    @property
    def size(self) -> int:
        return self._sink.size

    def flush(self) -> None:
        # The student may have closed or detached the stream.
        with contextlib.suppress(ValueError, RuntimeError):
            self._stream.flush()


class _Sink(io.RawIOBase):
    def __init__(self, keep: Callable[[str], None]) -> None:
        self._keep = keep
        self.size = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        if (room := _LONGEST_CHARACTER * (limits.OUTPUT + 1) - self.size) > 0:
            self._keep(bytes(data[:room]).decode(errors="replace"))
        self.size += len(data)
        return len(data)
