"""Makes programs that differ from a given one by one small slip."""

import ast
import copy
from collections.abc import Iterator

_OPERATORS: dict[type[ast.AST], list[type[ast.AST]]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.Mult],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
_NAMES = {"zeros": "ones", "ones": "zeros", "any": "all", "all": "any"}


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each mutant's source, after the line that it changes, as it was and as it is."""
    tree = ast.parse(source)
    lines = ast.unparse(tree).splitlines()
    for function in (node for node in tree.body if isinstance(node, ast.FunctionDef)):
        for node in ast.walk(function):
            for slip in _slips(node):
                mutant = ast.unparse(copy.deepcopy(tree, {id(node): slip}))
                pairs = zip(lines, mutant.splitlines(), strict=True)
                before, after = next((a.strip(), b.strip()) for a, b in pairs if a != b)
                yield f"{before} → {after}", mutant


def _slips(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.BinOp() | ast.AugAssign() | ast.BoolOp():
            yield from (_with(node, op=new()) for new in _OPERATORS.get(type(node.op), []))
        case ast.Compare(ops=[first, *rest]):
            yield from (_with(node, ops=[new(), *rest]) for new in _OPERATORS.get(type(first), []))
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Attribute(attr="T", value=matrix):
            yield matrix
        case ast.Attribute(attr=name) if name in _NAMES:
            yield _with(node, attr=_NAMES[name])
        case ast.Call(func=ast.Attribute(attr="copy", value=original)):
            yield original
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Break | ast.Continue):
        yield ast.Pass()


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
