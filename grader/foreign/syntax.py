"""What a single statement shows of its part in learning."""

import ast
import re
from typing import TypeGuard

FRESH_START = r"(?im)^    (self\.)?(w\w*|theta)(, \w+)* = .*(zeros|ones|\[0)"


def is_experiment(node: ast.AST) -> TypeGuard[ast.For]:
    """Whether it is a loop that starts from new weights each time round."""
    return isinstance(node, ast.For) and bool(re.search(FRESH_START, ast.unparse(node)))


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
