"""What a single statement shows of its part in learning."""

import ast
import re
from typing import TypeGuard

_WEIGHTS = r"(self\.)?(w(?!rong|orst)\w*|theta)"
FRESH_START = rf"(?im)^    {_WEIGHTS}(, \w+)* = .*(zeros|ones|(?<![\w)\]])\[0)"


def is_experiment(node: ast.AST) -> TypeGuard[ast.For]:
    """Whether it is a loop that starts from new weights each time round."""
    return isinstance(node, ast.For) and bool(re.search(FRESH_START, ast.unparse(node)))


def fixed_count(node: ast.AST) -> ast.expr | None:
    """What says how often a loop goes round, if nothing else can end it."""
    match node:
        case ast.For(iter=ast.Call(ast.Name("range")) as count) | ast.While(ast.Compare() as count):
            return None if any(map(_leaves, node.body)) else count
    return None


def _leaves(node: ast.AST, *, is_nested: bool = False) -> bool:
    if isinstance(node, ast.Return | ast.Raise) or (isinstance(node, ast.Break) and not is_nested):
        return True
    is_nested = is_nested or isinstance(node, ast.For | ast.While)
    return any(_leaves(child, is_nested=is_nested) for child in ast.iter_child_nodes(node))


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
            return bool(variables(*targets) & variables(value))
        case ast.Return(ast.BinOp() | ast.ListComp() | ast.Call()) | ast.Expr(
            ast.Call(ast.Attribute(attr="append"))
        ):
            return any(isinstance(inner, ast.Add) for inner in ast.walk(node))
    return False


def variables(*nodes: ast.expr) -> set[str]:
    inner = (each for node in nodes for each in ast.walk(node))
    return {ast.unparse(n) for n in inner if isinstance(n, ast.Name | ast.Attribute)} - {"self"}
