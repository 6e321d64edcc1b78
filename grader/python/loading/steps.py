"""The steps of a program's start-up, and which of them gave each global name its value."""

import ast
import builtins
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from grader.python.loading.libraries import REPLACED_BUILTINS
from grader.python.loading.source import Source
from grader.python.loading.usage import Function

ANY = "*"
"""The name under which a module keeps the steps that may bind any name, such as star imports."""

Names = dict[str, frozenset["Step"]]


@dataclass(eq=False)
class Module:
    """One of the student's modules, with its global names as far as it has been read."""

    name: str
    source: Source | None
    names: Names = field(default_factory=dict)
    """For each name, the steps that may have been the last to bind it."""
    history: list[tuple[str, "Step"]] = field(default_factory=list)

    def bind(self, name: str, step: "Step", *, surely: bool) -> None:
        self.names[name] = frozenset([step, *(() if surely else self.names.get(name, ()))])
        self.history.append((name, step))
        step.writes.add((self, name))

    def revive(self, since: int) -> None:
        """After a block that may be left midway, any binding in it may be the last."""
        for name, step in self.history[since:]:
            self.names[name] = self.names.get(name, frozenset()) | {step}

    def merge(self, other: Names) -> None:
        """Joins the names after one branch with those after another."""
        for name, steps in other.items():
            if self.names.get(name) is not steps:
                self.names[name] = steps.union(self.names.get(name, ()))

    def binders(self, name: str) -> frozenset["Step"]:
        if name in self.names:
            return self.names[name]
        if hasattr(builtins, name) and name not in REPLACED_BUILTINS:
            return frozenset()
        return self.names.get(ANY, frozenset())


@dataclass(eq=False)
class Step:
    """A simple statement, the first line of a compound one, or one effect of a call."""

    node: ast.AST | None = None
    needs: set["Step"] = field(default_factory=set)
    """Must run if this does: its inputs, its conditions, and later changes to what it made."""
    writes: set[tuple[Module, str]] = field(default_factory=set)
    holds: set[tuple[Module, Function]] = field(default_factory=set)
    """The student's functions that its value may lead to."""
    shares: set["Step"] = field(default_factory=set)
    """Steps whose objects its value may be, or contain."""
    module: Module | None = None
    """Its value, if that is one of the student's modules."""
    is_library: bool = False
    is_random: bool = False
    """Whether its value is a generator of random numbers, or comes from a module of them."""


def closure(steps: Iterable[Step], neighbours: Callable[[Step], set[Step]]) -> set[Step]:
    found = set(steps)
    pending = list(found)
    while pending:
        new = neighbours(pending.pop()) - found
        found |= new
        pending += new
    return found
