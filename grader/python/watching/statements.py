"""What each statement of a student's code reads, writes and depends on, by its text alone."""

import ast
import functools
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from grader.python.loading import Program
from grader.python.loading.source import Page
from grader.sandbox.trace import Kind, Place

_JUMPS = ast.Break, ast.Continue, ast.Return
_HANDING_OVER = ast.Assign | ast.Return
_KINDS: dict[type[ast.stmt], Kind] = {
    ast.For: "for",
    ast.While: "while",
    ast.If: "if",
    ast.Return: "return",
    ast.Break: "break",
}


@dataclass(eq=False)
class Statement:
    """One statement, and its variables. A variable is a name, or `owner.name` for an attribute."""

    page: Page
    node: ast.stmt
    guard: "Statement | None"
    """The nearest statement that decides whether this one runs."""
    function: ast.FunctionDef | None
    beside: tuple[ast.stmt, ...] = ()
    """Those that follow it after semicolons, which a trace of lines cannot tell from it."""

    @functools.cached_property
    def reads(self) -> set[str]:
        targets = {n.value for n in self._nodes if isinstance(n, ast.Subscript) and _is_stored(n)}
        read = {_variable(n) for n in self._nodes if not (_is_stored(n) or n in targets)}
        changed = (_variable(_base(n.target)) for n in self._nodes if isinstance(n, ast.AugAssign))
        return {*read, *changed} - {""}

    @functools.cached_property
    def writes(self) -> set[str]:
        """What it binds, or may well change in place."""
        written = {_variable(_base(n)) for n in self._nodes if _is_stored(n)}
        match self.node:
            case ast.Expr(ast.Call(ast.Attribute(receiver))):
                written.add(_variable(receiver))
        return written - self._inner_names - {""}

    @functools.cached_property
    def may_change_others(self) -> bool:
        """Whether it can change an object that other variables hold too."""
        parts = (n for n in self._nodes if isinstance(n, ast.Subscript))
        in_place = any(isinstance(n, ast.AugAssign | ast.Expr) for n in self._nodes)
        return in_place or any(map(_is_stored, parts))

    @functools.cached_property
    def place(self) -> Place:
        node, nodes = self.node, self._nodes
        is_endless = isinstance(node, ast.While) and isinstance(node.test, ast.Constant)
        stored = {n.id for n in nodes if isinstance(n, ast.Name) and _is_stored(n)}
        stored -= self._inner_names
        branches = [*node.body, *node.orelse] if isinstance(node, ast.If) else []
        calls = (n.func for n in nodes if isinstance(n, ast.Call) and (n.args or n.keywords))
        return Place(
            self.page.excerpt(node.lineno),
            "forever" if is_endless else _KINDS.get(type(node), "plain"),
            assigns=() if isinstance(node, ast.AugAssign) else tuple(sorted(stored)),
            passes_on=tuple(_passed_on(node.value)) if isinstance(node, _HANDING_OVER) else (),
            calls=tuple(getattr(each, "attr", getattr(each, "id", "")) for each in calls),
            compares=any(isinstance(n, ast.Compare) and not _is_of_a_size(n) for n in nodes),
            leaves=any(isinstance(each, ast.Break | ast.Return) for each in branches),
            is_lost=isinstance(node, ast.Assign | ast.AugAssign) and self._loses(stored),
        )

    @functools.cached_property
    def _nodes(self) -> list[ast.AST]:
        """Those of its own line or lines, without the statements below it."""
        own = (c for c in ast.iter_child_nodes(self.node) if not _is_below(c, self.node))
        return [self.node, *(node for child in (*own, *self.beside) for node in ast.walk(child))]

    @functools.cached_property
    def _inner_names(self) -> set[str]:
        loops = (n.target for n in self._nodes if isinstance(n, ast.comprehension))
        return {n.id for target in loops for n in ast.walk(target) if isinstance(n, ast.Name)}

    def _loses(self, names: set[str]) -> bool:
        if self.function is None:
            return False
        return bool(names - {"_"} - _names_read(self.function))


class Statements:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.in_file = functools.cache(self._in_file)

    def _in_file(self, filename: str) -> dict[int, Statement]:
        """By line. Empty for a file that is not the student's."""
        page = self._program.page(filename)
        # Parsed afresh, since the trees that get run may have been rewritten.
        found = _block(page, page.parse(), None, None) if page else ()
        by_line: dict[int, Statement] = {}
        for each in found:
            below = (c.lineno - 1 for c in _children(each.node) if _is_below(c, each.node))
            for line in range(each.node.lineno, min(below, default=each.node.end_lineno or 0) + 1):
                by_line.setdefault(line, each)
        return by_line


def _block(
    page: Page, nodes: list[ast.stmt], guard: Statement | None, function: ast.FunctionDef | None
) -> Iterator[Statement]:
    for _, (node, *beside) in itertools.groupby(nodes, key=lambda each: each.lineno):
        yield (statement := Statement(page, node, guard, function, tuple(beside)))
        inner = (None, node) if isinstance(node, ast.FunctionDef) else (statement, function)
        for name in "body", "orelse", "handlers", "finalbody":
            yield from _block(page, getattr(node, name, []), *inner)
        if isinstance(node, ast.If) and any(isinstance(each, _JUMPS) for each in _children(node)):
            guard = statement


def _children(node: ast.stmt) -> list[Any]:
    return list(ast.iter_child_nodes(node))


def _is_below(child: ast.AST, parent: ast.stmt) -> bool:
    return isinstance(child, ast.stmt | ast.ExceptHandler) and child.lineno > parent.lineno


def _is_stored(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)


def _base(node: ast.AST) -> ast.AST:
    """`w` for `w[i][j]`."""
    return _base(node.value) if isinstance(node, ast.Subscript) else node


def _variable(node: ast.AST) -> str:
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name(owner), name):
            return f"{owner}.{name}"
    return ""


def _passed_on(value: ast.AST | None) -> Iterator[str]:
    match value:
        case ast.Tuple(parts):
            yield from (name for part in parts for name in _passed_on(part))
        case ast.Call(ast.Attribute(original, "copy")) | ast.Call(ast.Name("int"), [original]):
            yield from _passed_on(original)
        case ast.Name(name) | ast.Attribute(ast.Name(), name):
            yield name


def _is_of_a_size(comparison: ast.Compare) -> bool:
    for side in comparison.left, *comparison.comparators:
        match side:
            case ast.Call(ast.Name("len")) | ast.Attribute(attr="size") | ast.Constant(None):
                return True
    return False


@functools.cache
def _names_read(function: ast.FunctionDef) -> set[str]:
    """In its body, or perhaps elsewhere because they are declared `global`."""
    nodes = list(ast.walk(function))
    shared = (name for n in nodes if isinstance(n, ast.Global | ast.Nonlocal) for name in n.names)
    return {*(n.id for n in nodes if isinstance(n, ast.Name) and not _is_stored(n)), *shared}
