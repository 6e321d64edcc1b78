"""Puts the recorder's hooks into a syntax tree in memory. The algorithm stays as it is."""

import ast
import re
import zlib
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from grader.python.foreign.recorder import DATA_FILE
from grader.python.foreign.syntax import (
    LOOPS,
    assigned,
    changes,
    downloads,
    is_setting,
    is_update,
    loop_id,
    opens_data,
    short_name,
    writes_a_file,
)
from grader.python.loading.parsing import Broken

_SEEDS = r"\b(seed|default_rng|RandomState|Random)$"
_CONVERSION = r"(np|numpy)\.array\(\w+\)$|float\(.*(dot|sign|sum|[*@] )|int\("


class Rewriter:
    def __init__(self, statements: list[ast.stmt], repeated: Collection[int] | None) -> None:
        """Once the `repeated` loops are known, only the hooks that a graded run needs go in."""
        self._repeated = repeated
        loops = (n for s in statements for n in ast.walk(s) if isinstance(n, _ANY_LOOP))
        calls = (n for loop in loops for n in ast.walk(loop) if isinstance(n, ast.Call))
        self._called_in_loops = {ast.unparse(call.func).rpartition(".")[2] for call in calls}

    def definitions(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                self.script([statement])

    def script(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        """One statement for each that is given."""
        hooks = _Hooks(self._repeated, self._called_in_loops, statements)
        return [
            each if isinstance(each, Broken) else ast.fix_missing_locations(hooks.visit(each))
            for each in statements
        ]


_ANY_LOOP = LOOPS | ast.ListComp | ast.GeneratorExp


class _Hooks(ast.NodeTransformer):
    """Each method reads its node as it is written, before the nodes inside it are changed."""

    def __init__(
        self, repeated: Collection[int] | None, called_in_loops: set[str], block: list[ast.stmt]
    ) -> None:
        self._repeated, self._called_in_loops = repeated, called_in_loops
        self._shown: dict[ast.AST, tuple[int, str, str]] = dict(_shown(block))
        self._is_repeated = False

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern):
            return node
        outer = self._is_repeated
        self._is_repeated |= isinstance(node, _ANY_LOOP)
        hooked, self._is_repeated = super().visit(node), outer
        if (tap := self._shown.get(node)) and (tap[1] != "kept" or self._watches(tap[0])):
            return _hook("shown", node, *tap, hooked)
        return hooked

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self._is_repeated = node.name in self._called_in_loops
        self._shown.update(_shown(node.body))
        may_learn = any(isinstance(each, LOOPS) or is_update(each) for each in ast.walk(node))
        changed = assigned(*node.body)
        self.generic_visit(node)
        if may_learn:
            notes = self._notes(
                node, [(a.arg, "given") for a in node.args.args if a.arg in changed]
            )
            node.body[:0] = [_at(ast.Expr(_hook("frame", node, node.name)), node), *notes]
        return node

    def visit_For(self, node: ast.For | ast.While) -> Any:
        loop, may_learn = loop_id(node), _may_learn(node.body)
        self.generic_visit(node)
        if not self._watches(loop):
            return node
        node.body.insert(0, _at(ast.Expr(_hook("round", node, loop)), node))
        context = ast.withitem(_hook("loop", node, loop))
        return _at(ast.With([context], [node]), node) if may_learn else node

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.AST:
        loop = loop_id(node)
        self.generic_visit(node)
        if self._watches(loop):
            node.generators[0].iter = _hook("rounds", node, loop, node.generators[0].iter)
        return node

    def visit_Assign(self, node: ast.Assign | ast.AugAssign | ast.AnnAssign) -> Any:
        is_plain = isinstance(node.value, ast.Constant | None)
        notes = [] if is_plain else list(self._notes(node, list(changes(node))))
        self.generic_visit(node)
        match node.value:
            case (
                ast.Call(ast.Name("range" | "map")) | ast.Call(ast.Name("zip"), [ast.Name(), *_])
            ) as lazy:
                # Python 2 that Python 3 can parse may go on to shuffle or to index it.
                node.value = _at(ast.List([ast.Starred(lazy, ast.Load())], ast.Load()), lazy)
        return _at(ast.If(ast.Constant(True), [node, *notes], []), node) if notes else node

    visit_While, visit_GeneratorExp = visit_For, visit_ListComp
    visit_AugAssign = visit_AnnAssign = visit_Assign

    def visit_Call(self, node: ast.Call) -> ast.AST:
        given = [*node.args, *(keyword.value for keyword in node.keywords)]
        # A constant seed that is set again for each run is the student's mistake, and stays.
        needs_seed = re.search(_SEEDS, ast.unparse(node.func)) and not (
            self._is_repeated and all(re.fullmatch(r"[\dA-Z_]+", ast.unparse(n)) for n in given)
        )
        is_conversion = len(given) == len(node.args) == 1 and re.match(
            _CONVERSION, ast.unparse(node)
        )
        self.generic_visit(node)
        if needs_seed:
            node.args = [_hook("seed", each, each) for each in node.args]
            for keyword in node.keywords:
                keyword.value = _hook("seed", node, keyword.value)
        elif downloads(node):
            return _hook("download", node)
        elif opens_data(node):
            node.args = node.args or [node.keywords.pop(0).value]
            node.args[0] = _hook("data", node, node.args[0])
        elif writes_a_file(node) and node.args:
            node.args[0] = _hook("output", node, node.args[0])
        elif is_conversion:
            return _hook("as_before", node, node.func, *node.args)
        return node

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        if node.arg == "delim_whitespace":
            # pandas has since dropped it.
            node.arg, node.value = "sep", ast.Constant(r"\s+")
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.attr = "to_numpy" if node.attr == "as_matrix" else node.attr
        return self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> Any:
        match node:
            case ast.Subscript(ast.Attribute(attr="argv") | ast.Name("argv"), ast.Constant(n)) if n:
                return _at(ast.Constant(DATA_FILE), node)
        return self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return _hook("number", node, node) if is_setting(node) else node

    def _notes(self, place: ast.stmt, changed: list[tuple[str, str]]) -> Iterator[ast.stmt]:
        for text, change in changed if self._repeated is None else ():
            site = zlib.crc32(f"{place.lineno} {place.col_offset} {text}".encode())
            note = f"__note__({short_name(text)!r}, {site}, {change!r}, {text})"
            yield _all_at(ast.parse(note).body[0], place)

    def _watches(self, loop: int) -> bool:
        return self._repeated is None or loop in self._repeated


def _hook(name: str, place: ast.AST, *given: Any) -> ast.Call:
    args = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in given]
    return ast.copy_location(ast.Call(ast.Name(f"__{name}__", ast.Load()), args, []), place)


def _at(node: Any, place: ast.AST) -> Any:
    return ast.copy_location(node, place)


def _all_at(statement: ast.stmt, place: ast.stmt) -> ast.stmt:
    for part in ast.walk(statement):
        ast.copy_location(part, place)
    return statement


def _may_learn(body: Sequence[ast.AST]) -> bool:
    """Whether it does more than go through the parts of a vector."""
    return any(isinstance(n, LOOPS | ast.Call | ast.If) for each in body for n in ast.walk(each))


def _shown(
    block: list[ast.stmt], loop: int = 0, in_loop: bool = False
) -> Iterator[tuple[ast.expr, tuple[int, str, str]]]:
    """What is printed, or kept from one round of a loop: with that loop, the kind and the text."""
    if block and isinstance(block[-1], ast.Break | ast.Return):
        in_loop = in_loop and any(map(is_update, block))
    for statement in block:
        # A line of progress inside a loop may lag behind by one.
        kind = "progress" if in_loop else "printed"
        values: list[ast.expr] = []
        match statement:
            case ast.Expr(ast.Call(ast.Name("print" | "display"), values)):
                pass
            case ast.Expr(ast.Name() | ast.Tuple() as bare):
                values = [bare]
            case (
                ast.Expr(ast.Call(ast.Attribute(attr="append"), [value]))
                | ast.AugAssign(op=ast.Add(), value=value)
                | ast.Assign([ast.Subscript()], value)
                | ast.Assign(value=ast.BinOp(op=ast.Add(), right=value))
            ):
                kind, values = "kept", [value]
            case ast.For() | ast.While():
                yield from _shown(statement.body, loop_id(statement), in_loop=True)
            case ast.If() | ast.With() | ast.Try():
                yield from _shown(statement.body, loop, in_loop)
        yield from _shown(getattr(statement, "orelse", []), loop, in_loop)
        yield from ((v, (loop, kind, ast.unparse(v))) for each in values for v in _values_in(each))


def _values_in(text: ast.expr) -> Iterator[ast.expr]:
    parts: list[ast.expr]
    match text:
        case ast.Constant() | ast.Starred():
            parts = []
        case ast.JoinedStr(parts) | ast.Tuple(parts) | ast.Call(ast.Name("str"), parts):
            pass
        case ast.Call(ast.Attribute(ast.Constant(), "format"), parts, keywords):
            parts = [*parts, *(keyword.value for keyword in keywords)]
        case ast.FormattedValue(value) | ast.BinOp(ast.Constant(str()), ast.Mod(), value):
            parts = [value]
        case ast.BinOp(left, ast.Add(), right) if re.search(r"['\"]", ast.unparse(text)):
            parts = [left, right]
        case _:
            parts = []
            yield text
    for part in parts:
        yield from _values_in(part)
