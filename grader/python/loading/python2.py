"""Translates a Python 2 program, line for line, so that it computes what it did then."""

import ast
import functools
import re
from typing import Any

import numpy as np

from grader.python.loading.dialects import PYTHON_2, other_dialect

_FIXES = (
    "print except raise ne repr numliterals long tuple_params has_key dict next "
    "xrange map filter zip raw_input basestring unicode imports"
)
_MAY_BE_OLD = re.compile(
    r"(?<![\w.])(?<!def )(xrange|raw_input)\(|\bprint\b(?!\()|\b(except|raise|lambda)\b.*,|<>|`|\dL"
)
_NEW_DIVISION = r"from __future__ import .*division"


@functools.cache
def translated(text: str) -> str | None:
    """The same program in Python 3. None unless it is valid Python 2, and only that."""
    if not _is_python_2(text):
        return None
    text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(), text)
    try:
        from fissix.refactor import RefactoringTool

        tool = RefactoringTool([f"fissix.fixes.fix_{name}" for name in _FIXES.split()])
        return str(tool.refactor_string(text + "\n", "<student>"))
    except Exception:
        return None


def keep_old_division(statements: list[ast.stmt], text: str) -> None:
    """Makes `/` round whole numbers down, unless the text shows that it expects otherwise."""
    nodes = [node for statement in statements for node in ast.walk(statement)]
    is_newer = any(isinstance(node, ast.MatMult | ast.JoinedStr | ast.NamedExpr) for node in nodes)
    if not (is_newer or re.search(_NEW_DIVISION, text)):
        for statement in statements:
            ast.fix_missing_locations(_OldDivision().visit(statement))


def divide(a: Any, b: Any) -> Any:
    return a // b if _are_whole(a, b) else a / b


def divisor(a: Any, b: Any) -> Any:
    """What stands for `b` in `a /= b`. That stays a `/=`, so that an array changes in place."""
    return _RoundingDown(b) if _are_whole(a, b) else b


def _are_whole(*operands: Any) -> bool:
    return all(np.asarray(each).dtype.kind in "iub" for each in operands)


class _RoundingDown:
    """A divisor that turns `/` into `//`, for Python's numbers and for numpy's."""

    def __init__(self, value: Any) -> None:
        self._value = value

    def __rtruediv__(self, a: Any) -> Any:
        return a // self._value

    def __array_ufunc__(self, _ufunc: Any, _method: str, a: Any, _self: Any, **options: Any) -> Any:
        return np.floor_divide(a, self._value, **options)


class _OldDivision(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        is_division = isinstance(node.op, ast.Div)
        return _call("__divide__", node.left, node.right, node) if is_division else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div):
            before = ast.parse(ast.unparse(node.target), mode="eval").body
            for part in ast.walk(before):
                ast.copy_location(part, node)
            node.value = _call("__divisor__", before, node.value, node)
        return node


def _call(name: str, a: ast.expr, b: ast.expr, place: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [a, b], []), place)


def _is_python_2(text: str) -> bool:
    if not _MAY_BE_OLD.search(text):
        return False
    try:
        names = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Name)]
    except SyntaxError as error:
        return isinstance(error, TabError) or other_dialect(error.text or "") == PYTHON_2
    except (ValueError, RecursionError):
        return False
    uses = {type(name.ctx) for name in names if name.id in ("xrange", "raw_input")}
    return uses == {ast.Load} and not re.search(r"import.*\b(xrange|raw_input)\b", text)
