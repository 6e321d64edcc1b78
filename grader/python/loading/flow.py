"""Reads a program's top level in the order in which it would run, and links its steps."""

import ast
import sys
from dataclasses import dataclass, replace

from grader.python.loading.effects import Effects
from grader.python.loading.imports import Imports
from grader.python.loading.layout import Layout
from grader.python.loading.parsing import Broken
from grader.python.loading.source import Page, Source
from grader.python.loading.steps import ANY, Module, Step, closure
from grader.python.loading.tracing import Tracer
from grader.python.loading.usage import Import, scan

MAIN_GUARDS = ("__name__ == '__main__'", "'__main__' == __name__")


def is_divisible(node: ast.AST) -> bool:
    """Whether the statements inside are steps of their own."""
    if isinstance(node, ast.With):
        return "suppress" not in ast.unparse(node.items[0])
    return isinstance(node, ast.If | ast.For | ast.While | ast.Try | ast.ExceptHandler)


def _gives_up(handler: ast.ExceptHandler) -> bool:
    return ast.unparse(handler.body[-1]).startswith(("raise", "sys.exit(", "exit(", "quit("))


@dataclass(frozen=True)
class _Place:
    module: Module
    conditions: frozenset[Step] = frozenset()
    loop: Step | None = None

    def under(self, *steps: Step) -> "_Place":
        return replace(self, conditions=self.conditions.union(steps))


class Flow:
    """The start-up of the file that defines `name`, and of the modules that it imports."""

    def __init__(self, layout: Layout, source: Source, name: str) -> None:
        self.order: list[tuple[Module, Page, ast.stmt]] = []
        self.main = Module(layout.module_of(source), source)
        self.imports = Imports(layout, self.main, self._enter)
        self._name = name
        self._steps: dict[ast.AST, Step] = {}
        self._tracer = Tracer(self.imports.bindings)
        self._effects = Effects(self._tracer, self.main, name)
        self._enter(self.main)
        self.binders = self.main.names.get(name, frozenset())

    def needed(self) -> set[Step]:
        """What must have run before the function is called."""
        functions = [self._tracer.scope(*held).body for step in self.binders for held in step.holds]
        own = [body for body in functions if body and body.name == self._name]
        resets = [(self.main, name) for body in own for name in body.resets]
        reach = self._tracer.reach(self.binders, ignoring=resets)
        return closure(reach.steps | self._effects.settings, lambda step: step.needs)

    def _enter(self, module: Module) -> None:
        for page, statement in module.source.statements if module.source else ():
            self._visit(statement, _Place(module))
            self.order.append((module, page, statement))

    def _step(self, node: ast.AST, place: _Place) -> Step:
        step = self._steps.setdefault(node, Step(node))
        step.needs |= place.conditions
        return step

    def _header(self, node: ast.AST, place: _Place, *parts: ast.AST | None) -> Step:
        step = self._step(node, place)
        whole = ast.For(node.target, node.iter, [], []) if isinstance(node, ast.For) else None
        self._effects.apply(step, place.module, scan(whole, *parts), in_loop=bool(place.loop))
        return step

    def _visit(self, node: ast.stmt, place: _Place) -> None:
        match node:
            case ast.Import() | ast.ImportFrom():
                self._visit_import(node, place)
            case ast.If():
                self._visit_if(node, place)
            case ast.For() | ast.While():
                self._visit_loop(node, place)
            case ast.Try():
                self._visit_try(node, place)
            case ast.With() if is_divisible(node):
                self._block(node.body, place.under(self._header(node, place, *node.items)))
            case ast.Break() | ast.Continue() if place.loop:
                place.loop.needs.add(self._step(node, place))
            case Broken():
                self._visit_broken(node, place)
            case _:
                self._visit_whole(node, place)

    def _block(self, statements: list[ast.stmt], place: _Place) -> None:
        for statement in statements:
            self._visit(statement, place)

    def _visit_whole(self, node: ast.stmt, place: _Place) -> None:
        step, usage, before = self._step(node, place), scan(node), dict(place.module.names)
        for inner in usage.imports:
            for _, imported in self.imports.bindings(place.module, inner):
                step.needs.update([imported], *(imported.module or Module("", None)).names.values())
        self._effects.apply(step, place.module, usage, in_loop=bool(place.loop))
        if isinstance(node, ast.With | ast.Match | ast.TryStar):
            place.module.merge(before)

    def _visit_broken(self, node: Broken, place: _Place) -> None:
        module = place.module
        for name in node.names:
            # In Jupyter, a cell that fails leaves the earlier definition in place.
            if not (module.source and module.source.is_notebook and name in module.names):
                module.bind(name, self._step(node, place), surely=True)

    def _visit_if(self, node: ast.If, place: _Place) -> None:
        module = place.module
        inside = place.under(self._header(node, place, node.test))
        before = dict(module.names)
        is_script = module.source and not module.source.is_notebook
        if not (is_script and ast.unparse(node.test) in MAIN_GUARDS):
            self._block(node.body, inside)
        taken, module.names = module.names, before
        self._block(node.orelse, inside)
        module.merge(taken)

    def _visit_loop(self, node: ast.For | ast.While, place: _Place) -> None:
        module, before = place.module, dict(place.module.names)
        loop, start = self._step(node, place), len(module.history)
        inside = replace(place.under(loop), loop=loop)
        # The second round sees what the first left behind.
        for _ in range(2):
            self._header(node, inside, node.test if isinstance(node, ast.While) else None)
            self._block(node.body, inside)
            module.merge(before)
            module.revive(start)
        left_by_break = dict(module.names)
        self._block(node.orelse, place.under(loop))
        module.merge(left_by_break)
        # Reseeding in a loop belongs to an experiment. The generator from before it will serve.
        for name, steps in before.items():
            if all(step.is_random for step in module.names[name]):
                module.names[name] = steps

    def _visit_try(self, node: ast.Try, place: _Place) -> None:
        """Whether a statement is reached depends on each one before it not raising."""
        module, before = place.module, dict(place.module.names)
        whole, start = self._step(node, place), len(module.history)
        inside = place.under(whole)
        for statement in node.body:
            self._visit(statement, inside)
            if not all(map(_gives_up, node.handlers)):
                parts = (self._steps[part] for part in ast.walk(statement) if part in self._steps)
                inside = inside.under(*parts)
        self._block(node.orelse, inside)
        for handler in node.handlers:
            others = dict(module.names)
            module.merge(before)
            module.revive(start)
            whole.needs.add(self._header(handler, place, handler.type))
            self._block(handler.body, inside)
            module.merge(others)
        self._block(node.finalbody, place.under(whole))

    def _visit_import(self, node: Import, place: _Place) -> None:
        statement, module = self._step(node, place), place.module
        is_star = node.names[0].name == ANY
        # `import scipy.stats` adds to what `import scipy.linalg` bound.
        adds = any("." in alias.name and not alias.asname for alias in node.names)
        for name, step in self.imports.bindings(module, node):
            step.node = node
            step.needs.add(statement)
            if not is_star:
                statement.needs.add(step)
            if is_star and name != ANY:
                step.needs.update(module.names.get(name, ()))
            module.bind(name, step, surely=not adds and name != ANY)
            library = getattr(node, "module", None) or ""
            if is_star and library.partition(".")[0] in {"numpy", *sys.stdlib_module_names}:
                # It costs nothing, and may replace any name that came before.
                self._effects.settings.add(step)
