"""Follows names and calls through the student's functions and modules."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from grader.python.loading import libraries
from grader.python.loading.bodies import Body, scan_function
from grader.python.loading.steps import Module, Step
from grader.python.loading.usage import Call, Chain, Function, Import, Usage


@dataclass(eq=False)
class Scope:
    """A top-level statement, or the body of a function."""

    module: Module
    usage: Usage
    body: Body | None = None
    imported: dict[str, set[Step]] = field(default_factory=dict)

    def is_local(self, name: str) -> bool:
        return self.body is not None and name in self.body.local_names

    def along(self, chain: Chain) -> Iterator[tuple[Step, Chain]]:
        """Each step on the way through the student's modules, with what is left of `chain`."""
        if chain:
            name, rest = chain[0], chain[1:]
            steps = (
                self.imported.get(name, ()) if self.is_local(name) else self.module.binders(name)
            )
            yield from _along(steps, rest)

    def makers(self, chain: Chain) -> set[Step]:
        """The steps that made the object which `chain` names, or is a part of."""
        return {step for step, rest in self.along(chain) if not (step.module and rest)}

    def inputs(self, chains: Iterable[Chain]) -> set[Step]:
        found: set[Step] = set()
        for chain in chains:
            for step, rest in self.along(chain):
                found.add(step)
                if step.module and not rest:
                    found.update(*step.module.names.values())
            if chain and chain[0] in libraries.LOOK_UP_ANY_NAME:
                found.update(filter(_is_cheap, frozenset().union(*self.module.names.values())))
        return found


def _along(steps: Iterable[Step], rest: Chain) -> Iterator[tuple[Step, Chain]]:
    for step in steps:
        yield step, rest
        if step.module and rest:
            yield from _along(step.module.binders(rest[0]), rest[1:])


def _is_cheap(step: Step) -> bool:
    """Whether a step calls none of the student's code."""
    return step.node is not None and not any(need.holds for need in step.needs)


@dataclass
class Reach:
    """The functions that may run, and the steps that they depend on."""

    steps: set[Step]
    scopes: set[Scope]


class Tracer:
    """Works out from the text what a call may reach and change. It runs nothing."""

    def __init__(self, imports: Callable[[Module, Import], Iterable[tuple[str, Step]]]) -> None:
        self._imports = imports
        self._scopes: dict[Function, Scope] = {}
        self._changes: dict[Scope, set[Chain]] = {}

    def scope(self, module: Module, function: Function) -> Scope:
        if function not in self._scopes:
            body = scan_function(function)
            scope = self._scopes[function] = Scope(module, body.usage, body)
            for node in body.usage.imports:
                for name, step in self._imports(module, node):
                    scope.imported.setdefault(name, set()).add(step)
        return self._scopes[function]

    def reach(self, start: Iterable[Step], *, ignoring: Iterable[tuple[Module, str]] = ()) -> Reach:
        reach = Reach(set(start), set())
        pending, ignored = list(reach.steps), set(ignoring)
        while pending:
            step = pending.pop()
            found = set(step.shares)
            for scope in {self.scope(*held) for held in tuple(step.holds)} - reach.scopes:
                reach.scopes.add(scope)
                reads = [c for c in scope.usage.reads if (scope.module, c[0]) not in ignored]
                found.update(scope.inputs(reads), *scope.imported.values())
            pending += found - reach.steps
            reach.steps |= found
        return reach

    def changes(self, scope: Scope) -> set[Chain]:
        """What the code in `scope` changes in place, by itself or by handing it to a call."""
        if scope not in self._changes:
            # Stored before it is complete, so that recursion ends.
            changed = self._changes[scope] = set(scope.usage.changes)
            for call in scope.usage.calls:
                changed.update(self._changed_by(scope, call))
            for _ in scope.usage.aliases:
                changed.update(*[scope.usage.aliases.get(chain[0], ()) for chain in changed])
        return self._changes[scope]

    def _changed_by(self, scope: Scope, call: Call) -> Iterator[Chain]:
        for chain in libraries.changed_by(call):
            if not any(step.is_library for step in scope.makers(chain)):
                yield chain
        for held in _callees(scope, call.callee):
            yield from self._changed_arguments(call, self.scope(*held))

    def _changed_arguments(self, call: Call, callee: Scope) -> Iterator[Chain]:
        parameters = callee.body.parameters if callee.body else []
        changed = {chain[0] for chain in self.changes(callee)}
        if parameters[:1] in (["self"], ["cls"]):
            if parameters[0] in changed and call.callee[:-1]:
                yield call.callee[:-1]
            parameters = parameters[1:]
        for position, name in enumerate(parameters):
            if name in changed:
                yield from filter(None, (call.arguments.get(position), call.arguments.get(name)))


def _callees(scope: Scope, callee: Chain) -> set[tuple[Module, Function]]:
    """The student's functions that go by the name which is called."""
    makers = scope.makers(callee)
    if len(callee) > 1 and scope.is_local(callee[0]) and not makers:
        # A method of an argument, such as `self`, may be that of any class.
        makers = makers.union(*scope.module.names.values())
    # `import ... as` and assignment give a function a second name.
    names = {*callee[-1:], *(n for step in makers for s in step.shares for _, n in s.writes)}
    held = (each for step in makers for each in step.holds)
    return {(module, f) for module, f in held if getattr(f, "name", callee[-1]) in names}
