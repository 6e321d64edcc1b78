"""One loaded learner: its slots, and a call that fills them and collects all that comes out."""

import builtins
import copy
import functools
import inspect
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from grader.python.foreign.conventions import Gift
from grader.python.foreign.gifts import Gifts, Inputs
from grader.python.foreign.learners import Catalogue, Learner
from grader.python.foreign.orders import Calling, Goal
from grader.python.foreign.rewriting import DATA_FILE, Taps, numbers_in
from grader.python.foreign.slots import UNSET, Meanings, Slot
from grader.python.loading import Program
from grader.python.loading.bodies import scan_function

Outputs = dict[str, Any]
"""By a key of two words: where the value was found, and under what name or at what place."""

_STATE = int, float, str, list, dict, set, tuple, np.ndarray, np.generic, type(None)
_MOST_PARTS = 6
_BY_NAME = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY


class Callee:
    def __init__(self, program: Program, learner: Learner, goal: Goal, taps: Taps) -> None:
        self.learner, self.goal = learner, goal
        self._taps, self._folder = taps, Path.cwd()
        entry = learner.entry
        self._target = program.function(entry.name, file=entry.file)
        self._is_class = isinstance(self._target, type)
        own = getattr(self._target, learner.own.name) if self._is_class else self._target
        self._globals: dict[str, Any] = inspect.unwrap(own).__globals__
        self._names = sorted(self._global_names())
        self._first_globals = _state({name: self._globals.get(name, UNSET) for name in self._names})
        self._first_members = _state(dict(vars(self._target))) if self._is_class else {}
        catalogue = Catalogue(program)
        reader = catalogue.reader(entry.file)
        self._reader = functools.cache(lambda: program.function(str(reader), file=entry.file))
        self.meanings = Meanings(learner, goal, has_reader=reader is not None)
        self.slots = list(self._slots(catalogue))

    def call(self, calling: Calling, inputs: Inputs) -> Outputs:
        values = self._fill(calling, inputs)
        self._reset(values)

        def step(index: int, function: Callable[..., Any]) -> Any:
            own = (s for s in self.slots if (s.kind, s.step) == ("parameter", index))
            return function(**{slot.name: values[slot.key] for slot in own})

        model = result = step(0, self._target)
        for index, method in enumerate(self.learner.entry.methods, 1):
            result = step(index, getattr(model, method))

        def latest(value: Any) -> Any:
            return value[-1] if not self.goal.has_budget and _is_history(value) else value

        outputs = {key: latest(value) for key, value in _returned(latest(result))}
        members = self._first_members | getattr(result, "__dict__", {})
        members |= getattr(model, "__dict__", {})
        outputs |= {f"attribute {name}": getattr(model, name, v) for name, v in members.items()}
        for name, record in members.items():
            parts = record.items() if isinstance(record, dict) else ()
            outputs |= {f"attribute {name}.{key}": v for key, v in parts if isinstance(key, str)}
        outputs |= {f"global {name}": self._globals.get(name) for name in self._names}
        given = (slot for slot in self.slots if slot.kind == "parameter")
        outputs |= {f"argument {slot.name}": values[slot.key] for slot in given}
        return outputs | self._taps.shown

    def _fill(self, calling: Calling, inputs: Inputs) -> dict[str, Any]:
        if any(slot.kind == "shuffle" for slot in self.slots):
            order = inputs.rng.permutation(len(inputs.y))
            inputs = replace(inputs, X=inputs.X[order], y=inputs.y[order])
        gifts = Gifts(inputs, calling, self.goal, self._folder)

        def value(slot: Slot, gift: str) -> Any:
            if gift == Gift.LOADED:
                return self._reader()(gifts.make(Gift.FILE))
            return _copy(slot.value) if gift == Gift.KEEP else gifts.make(gift)

        return {
            slot.key: value(slot, gift)
            for slot, (_, gift) in zip(self.slots, calling.gifts, strict=True)
        }

    def _reset(self, values: dict[str, Any]) -> None:
        """A script is run once, so each call starts from the state that loading left."""
        self._taps.shown = {}
        self._taps.numbers = {s.value: values[s.key] for s in self.slots if s.kind == "number"}
        for slot in self.slots:
            if slot.kind == "global" and values[slot.key] is UNSET:
                self._globals.pop(slot.name, None)
            elif slot.kind == "global":
                self._globals[slot.name] = values[slot.key]
        for name, value in self._first_members.items():
            setattr(self._target, name, _copy(value))

    def _slots(self, catalogue: Catalogue) -> Iterator[Slot]:
        methods = [getattr(self._target, name) for name in self.learner.entry.methods]
        names = [name.lower() for name in self._first_globals]
        for step, function in enumerate([self._target, *methods]):
            parameters = list(inspect.signature(function).parameters.values())
            if step and inspect.isfunction(
                inspect.getattr_static(self._target, self.learner.entry.methods[step - 1])
            ):
                del parameters[:1]
            for each in parameters:
                if each.kind in _BY_NAME:
                    names.append(each.name.lower())
                    value = UNSET if each.default is each.empty else each.default
                    yield Slot("parameter", each.name, value, step)
        constants = catalogue.constants(self.learner.entry.file)
        for name, value in self._first_globals.items():
            yield Slot("global", name, value, is_constant=name in constants and value is not UNSET)
        yield from (
            Slot("number", str(n), n, is_constant=True) for n in numbers_in(self.learner.text)
        )
        if DATA_FILE in self.learner.text:
            yield Slot("file", DATA_FILE)
        takes_order = any(
            word in " ".join(names) for word in ("order", "ind", "idx", "seq", "perm")
        )
        may_shuffle = self.goal.is_random and not self.goal.patience and not takes_order
        if may_shuffle and catalogue.leaves_shuffling_to_caller(self.learner):
            yield Slot("shuffle", "examples")

    def _global_names(self) -> set[str]:
        names: set[str] = set()
        called: set[str] = set()
        for body in map(scan_function, self.learner.reach):
            names |= {chain[0] for chain in body.usage.reads} - body.local_names
            names |= body.usage.declared_global
            called |= {call.callee[0] for call in body.usage.calls if len(call.callee) == 1}
        return {n for n in names - called if n in self._globals or not hasattr(builtins, n)}


def _state(values: dict[str, Any]) -> dict[str, Any]:
    """Leaves out code, modules and random generators."""
    return {
        name: _copy(value)
        for name, value in values.items()
        if (value is UNSET or isinstance(value, _STATE)) and not name.startswith("__")
    }


def _copy(value: Any) -> Any:
    return copy.deepcopy(value) if isinstance(value, list | dict | set | np.ndarray) else value


def _returned(result: Any) -> Iterator[tuple[str, Any]]:
    parts = {"whole": result}
    if isinstance(result, dict):
        parts |= {str(key): value for key, value in result.items()}
    elif isinstance(result, tuple) or (isinstance(result, list) and _is_mixed(result)):
        parts |= {str(index): value for index, value in enumerate(result[:_MOST_PARTS])}
    for place, value in parts.items():
        yield f"result {place}", value
        if isinstance(value, list):
            yield f"length {place}", len(value)


def _is_history(result: Any) -> bool:
    """Whether it is a list of the weights after each update."""
    if not (isinstance(result, list) and all(isinstance(w, np.ndarray) for w in result)):
        return False
    return len({w.shape for w in result}) == 1 and result[0].size > 1


def _is_mixed(items: list[Any]) -> bool:
    """Such as `[w, updates]`, and unlike a list of weights."""
    return not all(map(np.isscalar, items))
