"""Telling the student's frames from those of libraries and of the grader."""

import functools
import traceback
from collections.abc import Iterable
from types import FrameType

from grader.loading import Program
from grader.result import Excerpt


class StudentCode:
    def __init__(self) -> None:
        self.program: Program | None = None
        self._excerpt = functools.cache(Program.excerpt)

    def excerpt(self, frame: FrameType, line: int | None = None) -> Excerpt | None:
        line = line or frame.f_lineno or frame.f_code.co_firstlineno
        return self._excerpt(self.program, frame.f_code.co_filename, line) if self.program else None

    def innermost(self, places: Iterable[tuple[FrameType, int]]) -> Excerpt | None:
        return next(filter(None, (self.excerpt(frame, line) for frame, line in places)), None)

    def frames(self, top: FrameType) -> list[FrameType]:
        """The student's, innermost first."""
        return [frame for frame, _ in traceback.walk_stack(top) if self.excerpt(frame)]

    def is_importing(self, top: FrameType) -> bool:
        """Whether the student's code is waiting for a library to be imported or compiled."""
        for frame, _ in traceback.walk_stack(top):
            module = frame.f_globals.get("__name__")
            if module in ("importlib._bootstrap", "_frozen_importlib", "numba.core.dispatcher"):
                return True
            if self.excerpt(frame):
                break
        return False
