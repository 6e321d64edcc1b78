"""Runs a probe within a budget of lines, so that a wrong guess ends soon, and always as soon."""

import io
import sys
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

from grader.python.foreign.callee import Outputs


class Run(NamedTuple):
    outputs: Outputs
    """With the local variables, which show where the code keeps its bias but are never judged."""
    lines: int
    halted: bool
    error: str | None


class _OutOfLines(BaseException):
    pass


class _Tracer:
    def __init__(self, limit: int) -> None:
        self.lines, self.locals = 0, dict[str, Any]()
        self._limit, self._folder = limit, str(Path.cwd())

    def enter(self, frame: FrameType, *_: object) -> Any:
        return self._step if frame.f_code.co_filename.startswith(self._folder) else None

    def _step(self, frame: FrameType, event: str, _: object) -> Any:
        self.lines += 1
        if event == "return":
            self.locals.update(frame.f_locals)
        elif self.lines > self._limit:
            self._keep_state(frame)
            raise _OutOfLines
        return self._step

    def _keep_state(self, frame: FrameType | None) -> None:
        while frame and frame.f_code.co_filename.startswith(self._folder):
            names = frame.f_code.co_names
            self.locals.update({n: frame.f_globals[n] for n in names if n in frame.f_globals})
            self.locals.update(getattr(frame.f_locals.get("self"), "__dict__", {}))
            self.locals.update(frame.f_locals)
            frame = frame.f_back


def traced(call: Callable[[], Outputs], limit: int) -> Run:
    tracer = _Tracer(limit)
    outputs: Outputs = {}
    error = None
    sys.settrace(tracer.enter)
    try:
        outputs = call()
    except _OutOfLines:
        pass
    except (Exception, SystemExit) as raised:
        error = f"{type(raised).__name__}: {raised}"
    finally:
        sys.settrace(None)
    hidden = {f"local {name}": value for name, value in tracer.locals.items()}
    # Runs are kept, and a child may have only so many files open.
    kept = {key: v for key, v in (outputs | hidden).items() if not isinstance(v, io.IOBase)}
    return Run(kept, tracer.lines, bool(outputs), error)
