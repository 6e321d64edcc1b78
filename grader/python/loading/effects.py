"""What one statement depends on, and what it does to the global names and their objects."""

import ast
from collections.abc import Iterator

from grader.python.loading import libraries
from grader.python.loading.steps import ANY, Module, Step, closure
from grader.python.loading.tracing import Reach, Scope, Tracer
from grader.python.loading.usage import Usage

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Effects:
    """Links each step to those that it needs, and records what it binds and changes."""

    def __init__(self, tracer: Tracer, main: Module, graded: str) -> None:
        self.settings: set[Step] = set()
        """Steps that bear on every function, such as a new recursion limit."""
        self._draws: set[Step] = set()
        self._tracer, self._main, self._graded = tracer, main, graded

    def apply(self, step: Step, module: Module, usage: Usage, *, in_loop: bool) -> None:
        scope = Scope(module, usage)
        is_definition = isinstance(step.node, _DEFINITIONS)
        inputs = scope.inputs(usage.reads)
        step.holds.update((module, function) for function in usage.functions)
        runs = inputs if is_definition or not usage.calls else {step, *inputs}
        reach = self._tracer.reach(runs if usage.calls or not is_definition else ())
        step.needs |= inputs | reach.steps
        step.holds.update(*(each.holds for each in inputs - self._only_called(scope)))
        for chains in usage.aliases.values():
            step.shares.update(*map(scope.makers, chains))

        graded = {
            step for each in (self._main, module) for step in each.names.get(self._graded, ())
        }
        is_experiment = False
        others = reach.scopes
        names = {each.body.name for each in reach.scopes if each.body}
        if (graded & reach.steps or self._graded in names) and not is_definition:
            # What the graded function leaves behind, in a counter or a log, is no part of it.
            others = others - self._tracer.reach(graded).scopes
            callees = scope.inputs(call.callee for call in usage.calls)
            is_experiment = bool(graded & self._tracer.reach(callees).steps)

        self._note_library_calls(step, scope, reach, is_quick=not in_loop and not is_experiment)
        for each in others if is_experiment else {scope, *others}:
            self._change(step, each)
            for owner, name in list(_may_bind(each)):
                owner.bind(name, Step(step.node, {step}, holds=step.holds), surely=False)
        for name in usage.binds:
            if not (is_experiment and name in module.names):
                self._bind(step, module, name)

    def _only_called(self, scope: Scope) -> set[Step]:
        """Functions that give plain data: after `w = pla(X, y)`, nothing in `w` can run `pla`."""
        called = _called_functions(scope)
        return {
            step
            for step in called
            if all(map(_keeps_code_to_itself, self._tracer.reach([step]).scopes))
        }

    def _bind(self, step: Step, module: Module, name: str) -> None:
        modules = [shared.module for shared in step.shares if shared.module]
        if modules and isinstance(step.node, ast.Assign) and len(step.shares) == 1:
            step.module = modules[0]
        module.bind(name, step, surely=True)

    def _change(self, step: Step, scope: Scope) -> None:
        """Whatever needs an object, needs each later change to it too."""
        for chain in self._tracer.changes(scope):
            if chain[0] == "globals":
                self.settings.add(step)
            for maker in closure(scope.makers(chain), lambda each: each.shares):
                if not maker.module and not _is_literal(maker.node):
                    maker.needs.add(Step(step.node, {step}, set(maker.writes)))
                    if not maker.is_library:
                        maker.holds |= step.holds

    def _note_library_calls(
        self, step: Step, scope: Scope, reach: Reach, *, is_quick: bool
    ) -> None:
        """Keeps settings, seeds and draws, unless an experiment would have to run for them."""
        is_quick = is_quick and not any(each.usage.loops for each in reach.scopes)
        calls = [
            (each, call.callee) for each in (scope, *reach.scopes) for call in each.usage.calls
        ]
        names = {callee[-1] for _, callee in calls if callee}
        if is_quick and names & libraries.SETTINGS:
            self.settings.add(step)
        step.is_random = any(
            libraries.GENERATOR_MAKERS.intersection(call.callee[-1:]) for call in scope.usage.calls
        )
        if any(
            "random" in callee[:-1] or any(maker.is_random for maker in each.makers(callee))
            for each, callee in calls
            if not libraries.GENERATOR_MAKERS.intersection(callee)
        ):
            step.needs |= self._draws
            if is_quick:
                self._draws = {step}


def _called_functions(scope: Scope) -> set[Step]:
    """The student's undecorated functions that are called here, and not handed on."""
    calls = scope.usage.calls
    handed = {chain for call in calls for chain in call.arguments.values()}
    handed.update(*scope.usage.aliases.values())
    steps = set().union(*(scope.makers(c.callee) for c in calls if c.callee not in handed))
    return {step for step in steps if all(map(_is_plain_function, step.shares or [step]))}


def _is_plain_function(step: Step) -> bool:
    return isinstance(step.node, ast.FunctionDef) and not step.node.decorator_list


def _keeps_code_to_itself(scope: Scope) -> bool:
    holders = {step for step in scope.inputs(scope.usage.reads) if step.holds}
    return not scope.usage.functions and holders <= _called_functions(scope)


def _may_bind(scope: Scope) -> Iterator[tuple[Module, str]]:
    """Through `global`, as an attribute of one of the student's modules, or by `exec`."""
    if scope.body:
        yield from ((scope.module, name) for name in scope.usage.binds - scope.body.local_names)
    for chain in scope.usage.attributes:
        owners = scope.along(chain[:-1])
        yield from (
            (owner.module, chain[-1]) for owner, rest in owners if owner.module and not rest
        )
    if ("exec",) in scope.usage.reads:
        yield scope.module, ANY


def _is_literal(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
