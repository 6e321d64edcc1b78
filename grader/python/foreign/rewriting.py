"""Opens up what a script has built in: its data file, its round numbers and what it prints.

The changes are made to the syntax tree in memory, and leave the algorithm as it is.
"""

import ast
import builtins
import os
import re
from collections.abc import Iterator
from typing import Any

from grader.python.foreign.seeds import repeated_names, stale_seeds
from grader.python.foreign.syntax import is_experiment, is_update

DATA_FILE = "grader-probe.dat"

_FILE_NAME = re.compile(r"[^\n]*\w\.(dat|data|txt|csv|tsv|binary|svm)", re.IGNORECASE)
_SMALLEST_SETTING = 49
_READS = r"open|load|read|genfromtxt|join|Path"
_WEIGHTS = r"^w|_w|weight|theta|best|pocket"
_Function = ast.FunctionDef


class Taps:
    """What rewritten code calls."""

    def __init__(self) -> None:
        self.numbers: dict[int, int] = {}
        self.shown: dict[str, Any] = {}
        vars(builtins).update(__number__=self._number, __shown__=self._show, __seed__=_new_seed)

    def _number(self, written: int) -> int:
        return self.numbers.get(written, written)

    def _show(self, key: str, value: Any) -> Any:
        self.shown[key] = value
        return value


def _new_seed() -> int:
    return int.from_bytes(os.urandom(3))


def rewrite(statements: list[ast.stmt]) -> None:
    nodes = [node for statement in statements for node in ast.walk(statement)]
    repeated = repeated_names(nodes)
    for function in (node for node in nodes if isinstance(node, _Function)):
        taps: dict[ast.AST, str] = {
            node: f"tested {node.id}" for node in _used_after_learning(function.body)
        }
        taps |= {node: f"{kind} {ast.unparse(node)}" for kind, node in _printed(function.body)}
        seeds = set(stale_seeds(function, is_repeated=function.name in repeated))
        for inner in function.body:
            _Tapping(taps, seeds).visit(inner)
    for statement in statements:
        _redirect(statement)
        ast.fix_missing_locations(statement)


def as_written(text: str) -> str:
    return re.sub(r"(?:__shown__\('[^']*', |__number__\()(\w+)\)", r"\1", text)


def numbers_in(text: str) -> list[int]:
    """The numbers in rewritten code that may be settings, such as a budget of 50 updates."""
    return list(dict.fromkeys(map(int, re.findall(r"__number__\((\d+)\)", text))))


class _Tapping(ast.NodeTransformer):
    def __init__(self, taps: dict[ast.AST, str], seeds: set[ast.AST]) -> None:
        self._taps, self._seeds = taps, seeds

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.pattern | _Function):
            return node
        self.generic_visit(node)
        match node:
            case ast.expr() if node in self._seeds:
                return _call("__seed__", node)
            case ast.expr() if node in self._taps:
                return _call("__shown__", node, ast.Constant(self._taps[node]), node)
            case ast.Subscript(ast.Attribute(attr="argv") | ast.Name("argv"), ast.Constant(1)):
                return ast.copy_location(ast.Constant(DATA_FILE), node)
            case ast.Constant(int(number)) if number >= _SMALLEST_SETTING:
                return _call("__number__", node, node)
        return node


def _call(name: str, place: ast.expr, *args: ast.expr) -> ast.Call:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(args), []), place)


def _redirect(statement: ast.stmt) -> None:
    """Whichever data file the code reads, it gets the grader's."""
    calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call)]
    written = {arg for call in calls if _writes(call) for arg in call.args}
    for node in ast.walk(statement):
        match node:
            case ast.Constant(str(text)) if _FILE_NAME.fullmatch(text) and node not in written:
                node.value = DATA_FILE
    for call in calls:
        # Such as `open(FOLDER + "train.dat")`.
        built = call.args and DATA_FILE in ast.unparse(call.args[0])
        if built and re.search(_READS, ast.unparse(call.func)) and not _writes(call):
            call.args[0] = ast.copy_location(ast.Constant(DATA_FILE), call.args[0])


def _writes(call: ast.Call) -> bool:
    modes = [arg.value for arg in call.args[1:] if isinstance(arg, ast.Constant)]
    return bool(
        {"w", "a", "wb", "w+"} & set(modes) or re.search("save|to_", ast.unparse(call.func))
    )


def _printed(block: list[ast.stmt], in_loop: bool = False) -> Iterator[tuple[str, ast.expr]]:
    """What is printed, and as what. A line of progress inside a loop may lag behind by one."""
    if block and isinstance(block[-1], ast.Break | ast.Return):
        in_loop = in_loop and any(map(is_update, block))
    for statement in block:
        match statement:
            case ast.Expr(ast.Call(ast.Name("print"), args)):
                kind = "progress" if in_loop else "printed"
                yield from ((kind, value) for arg in args for value in _values_in(arg))
            case ast.For() | ast.While() | ast.If() | ast.With() | ast.Try():
                loops = isinstance(statement, ast.For | ast.While)
                yield from _printed(statement.body, in_loop or loops)
                yield from _printed(getattr(statement, "orelse", []), in_loop)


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


def _used_after_learning(block: list[ast.stmt]) -> Iterator[ast.Name]:
    """A function that returns only an error rate has computed it from one of these."""
    for index, statement in enumerate(block):
        if is_experiment(statement):
            yield from _used_after_learning(statement.body)
            return
        loops = isinstance(statement, ast.For | ast.While)
        if loops and any(map(is_update, ast.walk(statement))):
            later = (node for each in block[index + 1 :] for node in ast.walk(each))
            for name in (node for node in later if isinstance(node, ast.Name)):
                if isinstance(name.ctx, ast.Load) and re.search(_WEIGHTS, name.id.lower()):
                    yield name
            return
