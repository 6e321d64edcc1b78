"""Watches rewritten code run: which variables hold weights, and which loops repeat a whole run."""

import builtins
import contextlib
import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

DATA_FILE = "grader-probe.dat"

Floats = NDArray[np.float64]
Outputs = dict[str, Any]
"""By a key of two words: where the value was found, and under what name or at what place."""
Change = Literal["set", "step", "part"]
"""How a statement changes a variable: afresh, from its own value, or in some other way."""


class Record(NamedTuple):
    outputs: Outputs
    lines: int
    halted: bool
    error: str | None
    weights: dict[str, bool]
    """The variables that held a vector other than an example, and whether each took steps."""
    starts_again: bool
    """Whether it began a second run, so that what it left may be of either."""


class Stop(BaseException):
    """Ends the student's run from outside."""


@dataclass
class _Life:
    """A vector, from when it is set afresh."""

    site: int
    loops: dict[int, object]
    value: list[float]
    has_learned: bool = False


class Recorder:
    def __init__(self) -> None:
        self.repeated: set[int] = set()
        """The loops that start from new weights each time round. A run ends with their first."""
        self.numbers: dict[int, int] = {}
        self._width = 0
        self._restarted: set[str] = set()
        self.reset()
        hooks = "number", "shown", "seed", "data", "frame", "loop", "round", "rounds", "note"
        vars(builtins).update({f"__{name}__": getattr(self, f"_{name}") for name in hooks})
        vars(builtins).update(__repeated__=self.repeated)

    def reset(self) -> None:
        self.shown: Outputs = {}
        self._frames: dict[str, FrameType] = {}
        self._loops: dict[int, object] = {}
        self._begun: set[object] = set()
        self._salt: bytes | None = None

    def variables(self) -> Outputs:
        """As the latest call of each function left them."""
        found: Outputs = {}
        for function, frame in self._frames.items():
            own = dict(frame.f_locals)
            own |= {f"self.{k}": v for k, v in getattr(own.get("self"), "__dict__", {}).items()}
            found |= {f"local {function}:{name}": value for name, value in own.items()}
        return found

    def record(
        self, call: Callable[[], Outputs], left: Callable[[], Outputs], X: Floats, limit: int
    ) -> Record:
        """Runs at most `limit` lines, so that a wrong guess ends soon, and always as soon."""
        rows = np.abs(np.unique(X, axis=0)).tolist()
        self._examples = [sorted(row + x0) for row in rows for x0 in ([], [1])]
        self._lives: dict[str, _Life] = {}
        self._step_sites: set[int] = set()
        self._weights = dict.fromkeys(self._restarted, True)
        self._width, self._starts_again = X.shape[1], False
        lines, folder, error, outputs = 0, str(Path.cwd()), None, None

        def count(frame: FrameType, event: str, _: object) -> Any:
            nonlocal lines
            if event == "call":
                return count if frame.f_code.co_filename.startswith(folder) else None
            lines += 1
            if lines > limit and event == "line":
                raise _OutOfLines
            return count

        sys.settrace(count)
        try:
            outputs = call()
        except _OutOfLines:
            pass
        except (Exception, SystemExit) as raised:
            error = f"{type(raised).__name__}: {raised}"
        finally:
            sys.settrace(None)
            self._width = 0
        # Records are kept, and a child may have only so many files open.
        kept = {key: v for key, v in (outputs or left()).items() if not hasattr(type(v), "fileno")}
        return Record(kept, lines, outputs is not None, error, self._weights, self._starts_again)

    def _note(self, name: str, site: int, change: Change, held: Any) -> None:
        size = (
            len(held)
            if isinstance(held, list | tuple)
            else getattr(type(held), "size", 0) and held.size
        )
        if not self._width or size not in (self._width, self._width + 1):
            return
        if (array := vector(held)) is None:
            return
        value, life = array.tolist(), self._lives.get(name)
        if change == "step" or sorted(map(abs, value)) not in self._examples:
            self._weights[name] = self._weights.get(name, False) or change == "step"
        is_start = not life or site == life.site or len(set(value)) == 1
        if change == "set" and is_start and site not in self._step_sites:
            self._lives[name] = _Life(site, dict(self._loops), value)
            if life and life.has_learned and value != life.value and name in self._weights:
                around = {n for n, visit in life.loops.items() if self._loops.get(n) is visit}
                self._starts_again |= not around
                self.repeated |= around
                if around:
                    self._restarted.add(name)
                    raise Stop
        elif life and value != life.value:
            life.value = value
            if change != "part" and self._loops.keys() - life.loops.keys():
                life.has_learned = True
                self._step_sites.add(site)

    @contextlib.contextmanager
    def _loop(self, loop: int) -> Iterator[None]:
        self._loops[loop] = object()
        try:
            yield
        finally:
            self._loops.pop(loop, None)

    def _round(self, loop: int) -> None:
        if self._loops.get(loop) in self._begun:
            raise Stop
        self._begun.add(self._loops.get(loop))

    def _rounds(self, loop: int, items: Iterable[Any]) -> Iterator[Any]:
        with self._loop(loop):
            for item in items:
                if loop in self.repeated:
                    self._round(loop)
                yield item

    def _frame(self, function: str) -> None:
        self._frames[function] = sys._getframe(1)

    def _number(self, written: int) -> int:
        return self.numbers.get(written, written)

    def _shown(self, loop: int, kind: str, text: str, value: Any) -> Any:
        if loop in self.repeated or kind != "kept":
            self.shown[f"{'kept' if loop in self.repeated else kind} {text}"] = value
        return value

    def _seed(self, written: object) -> int | None:
        """New for each run. Within one, equal seeds stay equal."""
        self._salt = self._salt or os.urandom(4)
        return None if written is None else zlib.crc32(self._salt + repr(written).encode()) >> 3

    def _data(self, place: Any) -> Any:
        return DATA_FILE if isinstance(place, str | os.PathLike) else place


class _OutOfLines(BaseException):
    pass


def vector(value: Any) -> Floats | None:
    """A row, a column or a list of numbers, as a flat array."""
    with contextlib.suppress(Exception):
        value = value.toarray() if hasattr(value, "toarray") else value
        if isinstance(value, list | tuple) or hasattr(value, "__array__"):
            array = np.array(value, dtype=float)
            return array.ravel() if array.size in array.shape else None
    return None
