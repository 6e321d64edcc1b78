"""A program's functions and methods, and what their text shows of them."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeGuard

from grader.foreign.orders import Entry
from grader.loading import Program

Function = ast.FunctionDef
Definition = ast.FunctionDef | ast.ClassDef

_LEARNER = r"(?<![a-z])pla(?![city])|percep|pocket|winnow|train|fit|learn|^run$"
_DRIVER = r"main|experiment|(?<![a-z])(test|eval|q_?\d|p_?\d|avg)|question|problem|average|plot"
_PART = r"epoch$|pass$|step$|once|(^|_)one|single|update$|example|instance"
_RANGE = r"range\((?:0, )?(?:self\.|__number__\()?(\w+)\)"
_FRESH_START = r"(?im)^    (self\.)?(w\w*|theta)(, \w+)* = .*(zeros|ones|\[0)"
_PREPARES = r"load|read|init|set|prepare|data"


def words(name: str) -> str:
    """`NaiveCyclePLA` as `naive_cycle_pla`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower().strip("_")


def names_a_learner(name: str) -> bool:
    return bool(re.search(_LEARNER, words(name)) and not re.search(_PART, words(name)))


@dataclass(frozen=True, eq=False)
class Learner:
    entry: Entry
    own: Function
    reach: tuple[Function, ...]
    """Every function that calling it may run."""

    @cached_property
    def text(self) -> str:
        """Without comments and docstrings, which speak of other things too."""
        code = "\n".join(map(ast.unparse, self.reach))
        return re.sub(r'(?s)""".*?"""', "", code)

    @cached_property
    def repetitions(self) -> set[str]:
        """How the code writes the number of runs, if it repeats a whole experiment."""
        loops = (node for function in self.reach for node in ast.walk(function))
        ranges = (ast.unparse(loop.iter) for loop in loops if is_experiment(loop))
        return {found[1] for text in ranges if (found := re.search(_RANGE, text))}

    def is_named(self, pattern: str) -> bool:
        return bool(re.search(pattern, words(str(self.entry))))

    def mentions(self, pattern: str) -> bool:
        return bool(re.search(pattern, words(self.text)))

    def calls(self, other: "Learner") -> bool:
        return other.own is not self.own and other.own in self.reach

    @property
    def says_it_learns(self) -> bool:
        return names_a_learner(self.own.name)

    @property
    def is_driver(self) -> bool:
        return bool(re.search(_DRIVER, words(self.own.name)))

    def is_part_of(self, other: "Learner") -> bool:
        """Such as one pass of its loop, which would be blamed for stopping early."""
        if not other.calls(self):
            return False
        return other.says_it_learns or not (other.is_driver or self.says_it_learns)


class Catalogue:
    def __init__(self, program: Program) -> None:
        self._definitions = program.definitions()
        self._named: dict[str, list[Definition]] = {}
        for each in self._definitions:
            self._named.setdefault(each.name, []).append(each.node)
        self._program = program

    def learner(self, entry: Entry) -> Learner:
        node = next(
            d.node for d in self._definitions if (d.file, d.name) == (entry.file, entry.name)
        )
        if isinstance(node, Function):
            return Learner(entry, node, self._reach([node], []))
        methods = self._methods(node)
        called = [methods[name] for name in ("__init__", *entry.methods) if name in methods]
        return Learner(entry, called[-1], self._reach(called, [node]))

    def leaves_shuffling_to_caller(self, learner: Learner) -> bool:
        """Whether it draws no order of its own, and the rest of its file does."""
        if learner.mentions(r"shuffl|permut|sample\(|choice|randint|randrange|integers"):
            return False
        statements = self._program.statements(learner.entry.file)
        called = (n.func for s in statements for n in ast.walk(s) if isinstance(n, ast.Call))
        return any(re.search(r"shuffle$|permutation$|sample$", ast.unparse(f)) for f in called)

    def constants(self, file: str) -> set[str]:
        """The globals that are set once, to a plain number."""
        script = [s for s in self._program.statements(file) if not isinstance(s, Definition)]
        names = [n for s in script for n in ast.walk(s) if isinstance(n, ast.Name)]
        stored = Counter(name.id for name in names if isinstance(name.ctx, ast.Store))
        plain = (s for s in script if isinstance(s, ast.Assign) and not _variables(s.value))
        return {name for s in plain for name in _variables(*s.targets) if stored[name] == 1}

    def entries(self) -> Iterator[Entry]:
        for each in self._definitions:
            if isinstance(each.node, Function):
                yield Entry(each.file, each.name)
                continue
            methods = self._methods(each.node)
            public = [name for name in methods if name == "__call__" or name[0] != "_"]
            preparing = [name for name in public if re.search(_PREPARES, name.lower())]
            for name in public:
                yield Entry(each.file, each.name, (name,))
                others = tuple(other for other in preparing if other != name)
                for first in dict.fromkeys([*zip(others), others[:3]] if others else []):
                    yield Entry(each.file, each.name, (*first, name))
            if "__init__" in methods:
                yield Entry(each.file, each.name)

    def _methods(
        self, node: ast.ClassDef, heirs: tuple[Definition, ...] = ()
    ) -> dict[str, Function]:
        methods: dict[str, Function] = {}
        for base in reversed(node.bases):
            for parent in self._named.get(ast.unparse(base).rpartition(".")[2], ()):
                if isinstance(parent, ast.ClassDef) and parent not in (node, *heirs):
                    methods |= self._methods(parent, (node, *heirs))
        return methods | {each.name: each for each in node.body if isinstance(each, Function)}

    def _reach(self, start: list[Function], classes: list[ast.ClassDef]) -> tuple[Function, ...]:
        reach, attributes = list(start), {"__init__"}
        for function in reach:
            nodes = list(ast.walk(function))
            names = {node.id for node in nodes if isinstance(node, ast.Name)}
            attributes |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
            named = [d for name in sorted(names | attributes) for d in self._named.get(name, ())]
            classes = [*classes, *(d for d in named if isinstance(d, ast.ClassDef))]
            methods = [m for c in classes for n, m in self._methods(c).items() if n in attributes]
            functions = [d for d in named if isinstance(d, Function)]
            reach += [f for f in dict.fromkeys(functions + methods) if f not in reach]
        return tuple(reach)


def is_experiment(node: ast.AST) -> TypeGuard[ast.For]:
    """Whether it is a loop that starts from new weights each time round."""
    return isinstance(node, ast.For) and bool(re.search(_FRESH_START, ast.unparse(node)))


def is_update(node: ast.AST) -> bool:
    """Whether it may change weights: `w += ...` or `w = w + ...`, but not `count += 1`."""
    match node:
        case ast.AugAssign(op=ast.Add() | ast.Sub(), value=ast.Constant()):
            return False
        case ast.AugAssign():
            return True
        case ast.Assign(value=ast.BinOp(op=ast.Add() | ast.Sub(), right=right)):
            return not isinstance(right, ast.Constant)
        case ast.Assign(targets, value):
            return bool(_variables(*targets) & _variables(value))
        case ast.Return(ast.BinOp() | ast.ListComp() | ast.Call()) | ast.Expr(
            ast.Call(ast.Attribute(attr="append"))
        ):
            return any(isinstance(inner, ast.Add) for inner in ast.walk(node))
    return False


def _variables(*nodes: ast.expr) -> set[str]:
    inner = (each for node in nodes for each in ast.walk(node))
    return {ast.unparse(n) for n in inner if isinstance(n, ast.Name | ast.Attribute)} - {"self"}
