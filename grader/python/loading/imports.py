"""What an import statement binds, followed into the student's other files."""

import ast
from collections.abc import Callable, Iterator

from grader.python.loading.layout import Layout
from grader.python.loading.steps import ANY, Module, Step
from grader.python.loading.usage import Import


class Imports:
    def __init__(self, layout: Layout, main: Module, enter: Callable[[Module], None]) -> None:
        """`enter` reads a module's statements, when it is first imported."""
        self.modules = {main.name: main}
        self._layout, self._enter = layout, enter

    def bindings(self, importer: Module, node: Import) -> Iterator[tuple[str, Step]]:
        """Each name that an import binds, with a new step for its value."""
        for alias in node.names:
            if isinstance(node, ast.Import):
                name = alias.asname or alias.name.partition(".")[0]
                chain = self._load(importer, alias.name, 0)
                value = Step(module=chain[-1 if alias.asname else 0]) if chain else None
                yield name, value or _from_library(alias.name)
            elif not (chain := self._load(importer, node.module or "", node.level)):
                yield alias.asname or alias.name, _from_library(f"{node.module}.{alias.name}")
            elif alias.name == ANY:
                for name in _exports(chain[-1]):
                    step = _same_as(chain[-1], name)
                    step.needs |= chain[-1].names.get("__all__", frozenset())
                    yield name, step
            else:
                if child := self._layout.child(chain[-1].name, alias.name):
                    self._module(child, chain[-1])
                yield alias.asname or alias.name, _same_as(chain[-1], alias.name)

    def _load(self, importer: Module, name: str, level: int) -> list[Module]:
        chain: list[Module] = []
        for each in self._layout.resolve(importer.source, name, level) if importer.source else ():
            chain.append(self._module(each, chain[-1] if chain else None))
        return chain

    def _module(self, name: str, package: Module | None) -> Module:
        is_new = name not in self.modules
        module = self.modules.setdefault(name, Module(name, self._layout.source_of(name)))
        if package and (short := name.rpartition("/")[2]) not in package.names:
            package.bind(short, Step(module=module), surely=True)
        if is_new:
            self._enter(module)
        return module


def _from_library(name: str) -> Step:
    return Step(is_library=True, is_random="random" in name.split("."))


def _same_as(module: Module, name: str) -> Step:
    steps = set(module.binders(name))
    return Step(
        needs=steps | module.names.get("__getattr__", frozenset()),
        shares=steps,
        holds={held for step in steps for held in step.holds},
        module=next((step.module for step in steps if step.module), None),
        is_library=any(step.is_library for step in steps),
        is_random=any(step.is_random for step in steps),
    )


def _exports(module: Module) -> list[str]:
    listed = [step.node for step in module.names.get("__all__", ()) if step.node]
    named = {n.value for node in listed for n in ast.walk(node) if isinstance(n, ast.Constant)}
    return [n for n in module.names if n == ANY or (n in named if named else n[0] != "_")]
