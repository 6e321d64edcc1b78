"""One loaded learner: its slots, and a call that fills them and collects all that comes out."""

import ast
import collections
import contextlib
import copy
import functools
import inspect
import itertools
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from grader.python.foreign.arguments import ArgumentMaker, Inputs
from grader.python.foreign.conventions import FILES, LABELLED, Argument
from grader.python.foreign.learners import Catalogue, Learner
from grader.python.foreign.outputs import Outputs, returned, vector
from grader.python.foreign.queries import CallPlan, Goal
from grader.python.foreign.recorder import Recorder, Stop
from grader.python.foreign.rewriting import Rewriter
from grader.python.foreign.scripts import Script, Section, top_level
from grader.python.foreign.slots import UNSET, Meanings, Slot
from grader.python.foreign.syntax import assigned, variables
from grader.python.loading import LoadError, Program
from grader.python.loading.bodies import scan_function

_STATE = int, float, str, list, dict, set, tuple, np.ndarray, np.generic, type(None)
_QUIET_PASSES = 5
"""More than one, since a pass may change nothing but a bias that is kept apart."""
_BY_NAME = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY


class Code:
    """A submission as it is written, to be read, and with the recorder's hooks, to be run."""

    def __init__(self, program: Program, repeated: Collection[int] | None = None) -> None:
        self.program, self.recorder = program, Recorder()
        self.catalogue = Catalogue(Program(program.folder))
        self.recorder.repeated.update(repeated or ())
        self._rewriter = Rewriter(program.statements(), repeated)
        self._rewriter.definitions(program.statements())

    def script(self, file: str, section: Section) -> Script:
        here, pristine = list(top_level(self.program.script(file))), self.catalogue.top_level(file)
        written = [pristine[place] for place in section.places]
        steps = []
        for place, node in zip(
            section.places, self._rewriter.script(copy.deepcopy(written)), strict=True
        ):
            part = "learning" if place == section.learning else "needed"
            part = "optional" if place in section.optional else part
            with contextlib.suppress(LoadError):
                code = self.program.compiled(file, here[place], node)
                steps.append((code, assigned(pristine[place]), part))
        return Script(self.program.imports_for(file, written), steps)


class Callee:
    def __init__(self, code: Code, learner: Learner, goal: Goal) -> None:
        self.learner, self.goal, self.recorder = learner, goal, code.recorder
        self._folder = Path.cwd()
        entry, program, catalogue = learner.entry, code.program, code.catalogue
        self._script = learner.section and code.script(entry.file, learner.section)
        self._target: Any = None if self._script else program.function(entry.name, file=entry.file)
        is_class = isinstance(self._target, type)
        own = getattr(self._target, learner.own.name) if is_class else self._target
        self._globals: dict[str, Any] = inspect.unwrap(own).__globals__ if own else {}
        self._names = sorted(self._global_names(learner.reach) & catalogue.bound) if own else []
        self._first_globals = _state({name: self._globals.get(name, UNSET) for name in self._names})
        self._first_members = _state(dict(vars(self._target))) if is_class else {}
        reader = catalogue.reader(entry.file)
        self._reader = functools.cache(lambda: program.function(str(reader), file=entry.file))
        self.meanings = Meanings(learner, goal, has_reader=reader is not None)
        self.slots = list(self._script_slots() if self._script else self._slots(catalogue))
        self.slots += [Slot("number", str(n), n, is_constant=True) for n in learner.settings]
        takes_path = any(self.meanings.options(slot)[0] in FILES for slot in self.slots)
        self.slots += [Slot("file", "")] * (learner.opens_data and not takes_path)

    @functools.cached_property
    def numbers(self) -> set[float]:
        """Those in its text and its settings, with the lengths of lists such as `[0, 0, 0]`."""
        nodes = self.learner.nodes
        values = [*(slot.value for slot in self.slots), *(getattr(n, "value", None) for n in nodes)]
        values += [node.elts for node in nodes if isinstance(node, ast.List | ast.Tuple)]
        sized = (len(v) for v in values if isinstance(v, list | np.ndarray))
        return {*sized, *(each for each in values if isinstance(each, int | float))}

    def given(self, plan: CallPlan) -> list[tuple[Slot, str]]:
        """The slots that the plan fills, each with what goes in."""
        pairs = zip(self.slots, plan.arguments, strict=True)
        return [(slot, argument) for slot, (_, argument) in pairs if argument != Argument.KEEP]

    def test_sets(self, plan: CallPlan) -> list[str]:
        """The keys of a pocket's slots that take labels a second time, to test with."""
        data = [pair for pair in plan.arguments if pair[1] in (Argument.Y, *LABELLED)]
        keys = [key for key, _ in data if "test" in key.lower()]
        return keys if self.goal.has_budget and len(keys) < len(data) else []

    def left(self) -> Outputs:
        """What the variables hold, whether or not the call came to its end."""
        own = self._script.globals if self._script else {}
        outputs = {f"local script:{name}": value for name, value in own.items() if name[0] != "_"}
        outputs |= {f"global {name}": self._globals.get(name) for name in self._names}
        return outputs | self.recorder.variables()

    def call(self, plan: CallPlan, inputs: Inputs) -> Outputs:
        values = self._fill(plan, inputs)
        self._reset(values)

        def step(index: int, function: Callable[..., Any]) -> Any:
            own = (s for s in self.slots if (s.kind, s.step) == ("parameter", index))
            if plan.per_example and index == len(self.learner.entry.methods):
                return self._go_round(function, list(own), dict(plan.arguments), values, inputs)
            return function(**{slot.name: values[slot.key] for slot in own})

        model = result = None
        with _until_it_ends():
            if self._script:
                given = {s.name: values[s.key] for s in self.slots if s.kind in ("global", "input")}
                self._script.run({name: v for name, v in given.items() if v is not UNSET})
            else:
                model = result = step(0, self._target)
            for index, method in enumerate(self.learner.entry.methods, 1):
                result = step(index, getattr(model, method))

        outputs = dict(returned(result, ends_history=not self.goal.has_budget))
        given = {s.name: values[s.key] for s in self.slots if s.kind == "parameter"}
        outputs |= {f"argument {name}": v for name, v in given.items() if not np.isscalar(v)}
        return outputs | {"attribute self": model} | self.recorder.shown | self.left()

    def _go_round(
        self,
        function: Callable[..., Any],
        slots: list[Slot],
        arguments: dict[str, str],
        values: dict[str, Any],
        inputs: Inputs,
    ) -> None:
        """Gives `function` the examples in turn, and its own weights back, until they rest."""
        keys = {arguments[slot.key]: slot.key for slot in slots}
        state = getattr(function, "__self__", None)
        sizes, history = (inputs.X.shape[1], inputs.X.shape[1] + 1), []
        for _ in range(inputs.passes):
            for x, label in zip(values[keys[Argument.X]], values[keys[Argument.Y]], strict=True):
                example = values | {keys[Argument.X]: copy.copy(x), keys[Argument.Y]: label}
                result = function(**{slot.name: example[slot.key] for slot in slots})
                for part in result if isinstance(result, tuple) else [result]:
                    if Argument.START in keys and isinstance(part, list | np.ndarray):
                        values[keys[Argument.START]] = part
            held = [
                values.get(keys.get(Argument.START, "")),
                *getattr(state, "__dict__", {}).values(),
            ]
            vectors = map(vector, [*held, *map(self._globals.get, self._names)])
            history.append([w.tolist() for w in vectors if w is not None and w.size in sizes])
            if history[-_QUIET_PASSES:] == history[-1:] * _QUIET_PASSES:
                break

    def _fill(self, plan: CallPlan, inputs: Inputs) -> dict[str, Any]:
        if any(slot.kind == "shuffle" for slot in self.slots):
            order = inputs.rng.permutation(len(inputs.y))
            inputs = replace(inputs, X=inputs.X[order], y=inputs.y[order])
        maker = ArgumentMaker(inputs, plan, self.goal, self._folder)
        test_sets = self.test_sets(plan)

        def value(slot: Slot, argument: str) -> Any:
            if slot.key in test_sets:
                # Other labels show whether the pocket is chosen by the test set.
                other = replace(inputs, y=-inputs.y)
                return ArgumentMaker(other, plan, self.goal, self._folder).make(argument)
            if argument == Argument.LOADED:
                return self._reader()(maker.make(Argument.FILE))
            return _copy(slot.value) if argument == Argument.KEEP else maker.make(argument)

        return {
            slot.key: value(slot, argument)
            for slot, (_, argument) in zip(self.slots, plan.arguments, strict=True)
        }

    def _reset(self, values: dict[str, Any]) -> None:
        """A script is run once, so each call starts from the state that loading left."""
        self.recorder.reset()
        self.recorder.numbers = {s.value: values[s.key] for s in self.slots if s.kind == "number"}
        for slot in self.slots:
            if slot.kind == "global" and values[slot.key] is UNSET:
                self._globals.pop(slot.name, None)
            elif slot.kind == "global":
                self._globals[slot.name] = values[slot.key]
        for name, value in self._first_members.items():
            setattr(self._target, name, _copy(value))

    def _script_slots(self) -> Iterator[Slot]:
        """Its constants, and its data if that is written into it or made up by it."""
        statements = self.learner.own.body
        times = collections.Counter(name for each in statements for name in assigned(each))
        for each in statements:
            match each:
                case ast.Assign([ast.Name(name)], ast.Constant(int() | float() as value)):
                    if times[name] == 1:
                        yield Slot("global", name, value, is_constant=True)
        section = self.learner.section
        if section and not self.learner.opens_data:
            # What the learning only reads, and is no plain number, may be the data.
            loop = self.learner.learning
            read = variables(loop) | self._global_names(self.learner.reach[1:])
            earlier = itertools.takewhile(lambda each: each is not loop, statements)
            made = (s for s in earlier if not isinstance(getattr(s, "value", None), ast.Constant))
            names = read & assigned(*made) - assigned(loop)
            yield from (Slot("input", name) for name in sorted(names))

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
        takes_order = any(
            word in " ".join(names) for word in ("order", "ind", "idx", "seq", "perm")
        )
        may_shuffle = self.goal.is_random and not self.goal.patience and not takes_order
        if may_shuffle and catalogue.leaves_shuffling_to_caller(self.learner):
            yield Slot("shuffle", "examples")

    def _global_names(self, functions: Iterable[ast.FunctionDef]) -> set[str]:
        names: set[str] = set()
        called: set[str] = set()
        for body in map(scan_function, functions):
            names |= {chain[0] for chain in body.usage.reads} - body.local_names
            names |= body.usage.declared_global
            called |= {call.callee[0] for call in body.usage.calls if len(call.callee) == 1}
        return names - called


def _state(values: dict[str, Any]) -> dict[str, Any]:
    """Leaves out code, modules and random generators."""
    return {
        name: _copy(value)
        for name, value in values.items()
        if (value is UNSET or isinstance(value, _STATE)) and not name.startswith("__")
    }


def _copy(value: Any) -> Any:
    return copy.deepcopy(value) if isinstance(value, list | dict | set | np.ndarray) else value


@contextlib.contextmanager
def _until_it_ends() -> Iterator[None]:
    """Lets a run end early, by the recorder's doing or by an `exit()` that reports no error."""
    try:
        yield
    except Stop:
        pass
    except SystemExit as error:
        if error.code:
            raise
