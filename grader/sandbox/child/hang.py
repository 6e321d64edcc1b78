"""Finds the loop that does not end.

The line that happens to be running when time is up differs from run to run. So the code is
followed for a few thousand more lines, and the outermost loop that they go round is reported.
"""

import collections
import contextlib
import sys
from collections.abc import Callable, Sized
from types import FrameType
from typing import Any, NoReturn

import numpy as np
from msgspec.structs import replace

from grader.sandbox import limits
from grader.sandbox.calls import Fault
from grader.sandbox.child.frames import StudentCode, variables
from grader.sandbox.values import plain

_STEPS = 3000
_HOARDING_LINES = 4
"""A loop this short that grows a list does nothing else. A learner with a history is longer."""
_CONTAINERS = list, dict, set, bytearray, collections.deque


class Hang:
    def __init__(self, code: StudentCode, report: Callable[[Fault], NoReturn]) -> None:
        self._code, self._report = code, report
        self._lines: dict[FrameType, collections.Counter[int]] = {}
        self._sizes: list[tuple[Sized, int]] = []
        self._steps = 0

    def trace(self, top: FrameType) -> None:
        """Must be called in the thread that runs the student's code."""
        frames = self._code.frames(top)
        self._sizes = [(container, len(container)) for container in _containers(frames)]
        for frame in frames:
            self._lines[frame] = collections.Counter()
            frame.f_trace = self._step
        sys.settrace(lambda *_: None)

    def _step(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self._lines[frame][frame.f_lineno] += 1
            self._steps += 1
            if self._steps == _STEPS:
                self._report(self.fault(frame))
        return self._step

    def fault(self, top: FrameType) -> Fault:
        frames = self._code.frames(top)
        excerpt = self._code.excerpt(frames[0]) if frames else None
        fault = limits.OUT_OF_TIME
        for frame in reversed(frames):
            visits = list(self._lines.get(frame, {}).items())
            if loop := {line: count for line, count in visits if count > 1}:
                excerpt = self._code.excerpt(frame, min(loop))
                if len(loop) <= _HOARDING_LINES and self._growth() >= max(loop.values()) / 2:
                    fault = limits.OUT_OF_MEMORY
                break
        return replace(fault, excerpt=excerpt, vectors=_vectors(frames))

    def _growth(self) -> int:
        return max((len(container) - size for container, size in self._sizes), default=0)


def _containers(frames: list[FrameType]) -> list[Sized]:
    values = [value for _, value in variables(frames)]
    values += [value for frame in frames for value in list(frame.f_globals.values())]
    return [value for value in values if isinstance(value, _CONTAINERS)]


def _vectors(frames: list[FrameType]) -> dict[str, list[float]]:
    vectors: dict[str, list[float]] = {}
    for name, value in variables(frames):
        # Most variables are not vectors, and may object in any way to being treated as one.
        with contextlib.suppress(Exception):
            if len(value) <= limits.VECTOR_LENGTH and not isinstance(value, range):
                array = np.array(plain(value)[0], dtype=float)
                if 0 < array.size <= limits.VECTOR_LENGTH:
                    vectors.setdefault(name, array.ravel().tolist())
    return vectors
