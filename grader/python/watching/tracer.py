"""Records which statements a call runs, what each reads, and the numbers that it leaves."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from types import FrameType, FunctionType
from typing import Any

import numpy as np

from grader.python.watching.statements import Statement, Statements
from grader.sandbox.trace import Step, Trace, Value

_MOST_NUMBERS = 64
_MOST_ENTRIES = 8
_PART_OF_A_STATEMENT = "<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"
_SCALARS = int, float, np.number, np.bool_


class _CutOff(BaseException):
    pass


def followed(
    call: Callable[[], Any], most_lines: int, observe: Callable[[FrameType, str, Any], bool]
) -> tuple[Any, bool]:
    """What the call returns, and whether it ended. `observe` says which frames to go on with."""
    lines = 0

    def trace(frame: FrameType, event: str, value: Any) -> Any:
        nonlocal lines
        if (lines := lines + (event == "line")) > most_lines:
            raise _CutOff
        return trace if observe(frame, event, value) else None

    sys.settrace(trace)
    try:
        return call(), True
    except _CutOff:
        return None, False
    finally:
        sys.settrace(None)


@dataclass
class _Activation:
    frame: FrameType
    call: int | None
    """The step that called it."""
    running: Statement | None = None
    results: dict[str, int] = field(default_factory=dict)
    """The steps by which the calls of the running statement returned."""


class Tracer:
    """Makes one call under `sys.settrace`, and builds its `Trace`."""

    def __init__(self, statements: Statements) -> None:
        self.functions: dict[FunctionType, None] = {}
        """The student's top-level functions that were called."""
        self._statements = statements
        self._stack: list[_Activation] = []
        self._steps: list[Step] = []
        self._places: dict[Statement, int] = {}
        self._latest: dict[Statement | None, int] = {}
        self._writers: dict[str, int] = {}
        self._values: dict[str, Value] = {}
        self._mutable: dict[str, Any] = {}

    def run(self, call: Callable[[], Any], most_lines: int) -> tuple[Any, Trace]:
        value, ended = followed(call, most_lines, self._observe)
        return value, Trace([each.place for each in self._places], self._steps, ended)

    def _observe(self, frame: FrameType, event: str, value: Any) -> bool:
        code = frame.f_code
        by_line = self._statements.in_file(code.co_filename)
        if not by_line or code.co_name in _PART_OF_A_STATEMENT:
            return False
        if event == "call":
            self._enter(frame)
        elif event == "return":
            self._leave(value)
        elif event == "line":
            top = self._stack[-1]
            if (statement := by_line.get(frame.f_lineno)) is not top.running:
                self._finish(top, {})
                top.running = statement
        return True

    def _enter(self, frame: FrameType) -> None:
        """A step of the calling statement binds the parameters."""
        code, call = frame.f_code, None
        function = frame.f_globals.get(code.co_name)
        if isinstance(function, FunctionType) and function.__code__ is code:
            self.functions[function] = None
        caller = self._stack[-1] if self._stack else None
        if caller and caller.running:
            call = self._add(caller, caller.running)
        is_recursive = any(each.frame.f_code is code for each in self._stack)
        self._stack.append(_Activation(frame, call))
        for name in code.co_varnames[: code.co_argcount]:
            key = f"{code.co_name}:{name}"
            is_new = key not in self._writers
            values = self._bind(key, frame.f_locals.get(name))
            if call is not None:
                self._writers[key] = call
                # A helper that is handed various vectors does not hold one that changes.
                if is_new or is_recursive:
                    self._steps[call].values.update(values)

    def _leave(self, value: Any) -> None:
        top = self._stack[-1]
        name = top.frame.f_code.co_name
        parts = value[:_MOST_ENTRIES] if isinstance(value, tuple) else (value,)
        found = {f"{name}:return {n}": _numbers(part) for n, part in enumerate(parts)}
        self._finish(top, {key: numbers for key, numbers in found.items() if numbers is not None})
        self._stack.pop()
        if self._stack and self._steps:
            self._stack[-1].results[f"{name}:return"] = len(self._steps) - 1
        if not any(each.frame.f_code.co_name == name for each in self._stack):
            for key in [key for key in self._mutable if key.startswith(f"{name}:")]:
                del self._mutable[key]

    def _finish(self, top: _Activation, values: dict[str, Value]) -> None:
        if (statement := top.running) is None:
            return
        step = self._add(top, statement)
        top.results = {}
        # A lambda is part of a statement, and makes none of its assignments.
        for variable in sorted(statement.writes) if top.frame.f_code.co_name != "<lambda>" else ():
            self._writers[key := self._key(variable)] = step
            values |= self._bind(key, _held(top.frame, variable))
        for key, held in self._mutable.items() if statement.may_change_others else ():
            for part, numbers in _entries(key, held):
                if numbers != self._values.get(part):
                    self._values[part] = values[part] = numbers
                    self._writers[key] = step
        self._steps[step].values.update(values)

    def _add(self, top: _Activation, statement: Statement) -> int:
        keys = map(self._key, sorted(statement.reads))
        sources = {key: self._writers[key] for key in keys if key in self._writers}
        place = self._places.setdefault(statement, len(self._places))
        is_inside = statement.guard and top.frame.f_code.co_name != "<lambda>"
        guard = self._latest.get(statement.guard) if is_inside else top.call
        self._latest[statement] = len(self._steps)
        self._steps.append(Step(place, guard, sources | top.results, {}))
        return len(self._steps) - 1

    def _bind(self, key: str, held: Any) -> dict[str, Value]:
        values = dict(_entries(key, held))
        self._values |= values
        self._mutable.pop(key, None)
        if isinstance(held, list | dict) or (values and not isinstance(held, _SCALARS)):
            self._mutable[key] = held
        return values

    def _key(self, variable: str) -> str:
        """Attributes of one name are one variable, by whatever name their owner goes."""
        if "." in variable:
            return f".:{variable.partition('.')[2]}"
        for each in reversed(self._stack):
            code = each.frame.f_code
            if variable in code.co_varnames or variable in code.co_cellvars:
                return f"{code.co_name}:{variable}"
            if variable not in code.co_freevars:
                break
        return f":{variable}"


def _held(frame: FrameType, variable: str) -> Any:
    name, _, attribute = variable.partition(".")
    own = frame.f_locals
    held = own[name] if name in own else frame.f_globals.get(name)
    return getattr(held, "__dict__", {}).get(attribute) if attribute else held


def _entries(key: str, held: Any) -> Iterator[tuple[str, Value]]:
    """A variable's numbers, and those of a small dictionary's values or a history's last vector."""
    parts = [(key, held)]
    if isinstance(held, dict) and len(held) <= _MOST_ENTRIES:
        parts = [(f"{key}[{name}]", each) for name, each in held.items() if isinstance(name, str)]
    elif isinstance(held, list) and held and not isinstance(held[-1], _SCALARS):
        parts.append((f"{key}[-1]", held[-1]))
    return ((name, numbers) for name, each in parts if (numbers := _numbers(each)) is not None)


def _numbers(held: Any) -> Value | None:
    # Most values are not numbers, and may object in any way to being treated as such.
    with contextlib.suppress(Exception):
        if isinstance(held, _SCALARS):
            return float(held)
        size = len(held) if isinstance(held, list | tuple) else held.size
        if size <= _MOST_NUMBERS and (array := np.asarray(held, dtype=float)).size <= _MOST_NUMBERS:
            return tuple(array.ravel().tolist())
    return None
