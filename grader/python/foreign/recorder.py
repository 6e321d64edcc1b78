"""Watches rewritten code run: which vectors learn, and which loops repeat a whole run."""

import builtins
import contextlib
import math
import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, Literal, NamedTuple

from grader.python.foreign.outputs import Floats, Outputs, expanded, vector

DATA_FILE = "1"
"""It answers any prompt or command line: as a path, and as a rate or a number of runs."""
_WORK_OF_A_STEP = 5

Change = Literal["set", "step", "part", "given"]
"""How a variable gets a value: afresh, from its own value, in part, or as an argument."""
Walk = list[list[float]]
"""The values that one vector took, in order."""


class Record(NamedTuple):
    outputs: Outputs
    work: int
    """The rounds of loops and the assignments that it took."""
    halted: bool
    error: BaseException | None
    walks: dict[str, Walk]
    """Of the vectors that learned: those that a loop changed after they were set up."""
    starts_again: bool
    """Whether it began a second run, so that what it left may be of either."""


class Stop(BaseException):
    """Ends the student's run from outside."""


class _OutOfWork(BaseException):
    pass


@dataclass
class _Life:
    """A vector, from when it is set afresh or else first seen."""

    site: int | None
    loops: set[int]
    """Those round the statement that set it."""
    walk: Walk
    learned_in: dict[int, object] = field(default_factory=dict)
    """The loops round its latest step, each with its visit. Empty until it learns."""


class Recorder:
    def __init__(self) -> None:
        self.repeated: set[int] = set()
        """The loops that start from new weights each time round. A run ends with their first."""
        self.numbers: dict[int, int] = {}
        self._width, self._work_left = 0, math.inf
        self.reset()
        hooks = "number", "shown", "seed", "data", "frame", "loop", "round", "rounds", "note"
        vars(builtins).update({f"__{name}__": getattr(self, f"_{name}") for name in hooks})

    def reset(self) -> None:
        self.shown: Outputs = {}
        self._frames: dict[str, FrameType] = {}
        self._loops: dict[int, object] = {}
        self._begun: set[object] = set()
        self._salt: bytes | None = None

    def variables(self) -> Outputs:
        """As the latest call of each function left them."""
        return {
            f"local {function}:{name}": value
            for function, frame in self._frames.items()
            for name, value in frame.f_locals.items()
        }

    def record(
        self, call: Callable[[], Outputs], left: Callable[[], Outputs], X: Floats, limit: int
    ) -> Record:
        """Allows `limit` units of work, so that a wrong guess ends soon, and always as soon."""
        rows = set(map(tuple, X.tolist()))
        self._examples = [sorted(row + x0) for row in rows for x0 in ((), (1,))]
        self._lives: dict[str, _Life] = {}
        self._step_sites: set[int] = set()
        self._width, self._work_left, self._starts_again = X.shape[1], limit, False
        error = outputs = None
        try:
            outputs = call()
        except _OutOfWork:
            pass
        except (Exception, SystemExit) as raised:
            error = raised
        work, self._width, self._work_left = limit - self._work_left, 0, math.inf
        lives = self._lives.items()
        return Record(
            {} if error else expanded(outputs or left()),
            int(work),
            outputs is not None,
            error,
            {name: life.walk for name, life in lives if life.learned_in},
            self._starts_again,
        )

    def _note(self, name: str, site: int, change: Change, held: Any) -> None:
        self._work_left -= 1
        is_list = isinstance(held, list | tuple | dict)
        size = len(held) if is_list else hasattr(type(held), "__array__") and held.size
        is_wanted = self._width and size in (self._width, self._width + 1)
        if not is_wanted or (array := vector(held)) is None:
            return
        value, life = array.tolist(), self._lives.get(name)
        if not life or self._is_start(life, site, change, value):
            is_set = change == "set"
            self._lives[name] = _Life(
                site if is_set else None, {*self._loops} if is_set else set(), [value]
            )
            if life and life.learned_in and value != life.walk[-1]:
                around = {n for n, visit in life.learned_in.items() if self._loops.get(n) is visit}
                self._starts_again |= not around
                self.repeated |= around
                if around:
                    raise Stop
        elif value != life.walk[-1] and change != "given":
            life.walk.append(value)
            self._work_left -= _WORK_OF_A_STEP
            is_example = sorted(map(abs, value)) in self._examples
            is_step = change == "step" and life.site is not None
            if change != "part" and self._loops.keys() - life.loops:
                life.learned_in = (
                    dict(self._loops) if is_step or not is_example else life.learned_in
                )
                self._step_sites.add(site)

    def _is_start(self, life: _Life, site: int, change: Change, value: list[float]) -> bool:
        """Whether a vector is set up anew: as it was at first, or with all its numbers alike."""
        if change == "given":
            return value != life.walk[-1] and (not life.learned_in or value == life.walk[0])
        is_copy = life.learned_in and value == life.walk[-1]
        is_fresh = site == life.site or (len(set(value)) == 1 and not is_copy)
        return change == "set" and is_fresh and site not in self._step_sites

    @contextlib.contextmanager
    def _loop(self, loop: int) -> Iterator[None]:
        self._loops[loop] = object()
        try:
            yield
        finally:
            self._loops.pop(loop, None)

    def _round(self, loop: int) -> None:
        self._work_left -= 1
        if self._work_left < 0:
            raise _OutOfWork
        if loop in self.repeated:
            if self._loops.get(loop) in self._begun:
                raise Stop
            self._begun.add(self._loops.get(loop))

    def _rounds(self, loop: int, items: Iterable[Any]) -> Iterator[Any]:
        with self._loop(loop):
            for item in items:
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
        return DATA_FILE if isinstance(place, str | os.PathLike | None) else place
