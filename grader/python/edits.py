"""Small edits of a syntax tree, each in the place of one node."""

import ast
import copy
import itertools
from collections.abc import Iterable, Iterator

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
_OPPOSITES = {"min": "max", "max": "min", "argmin": "argmax", "argmax": "argmin"}


def slips(node: ast.AST) -> Iterator[ast.AST]:
    """What a node may be written as by mistake."""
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


def repairs(node: ast.AST) -> Iterator[ast.AST]:
    """What a node may have been meant as: a slip undone, or something left out."""
    yield from slips(node)
    match node:
        case ast.BinOp(ast.List([ast.BinOp() | ast.Call() | ast.List() as row]), ast.Mult(), times):
            yield _separate_rows(row, times)
        case ast.BinOp(left, _, right) | ast.BoolOp(_, [left, right]):
            yield from (left, right)
        case ast.Call(args=[only]):
            yield only
        case ast.Compare(_, [ast.Eq()], [ast.UnaryOp(ast.USub(), label)]):
            yield _with(node, ops=[ast.NotEq()], comparators=[label])
        case ast.Compare(score, [ast.Eq() | ast.NotEq()], [label]):
            yield _with(node, left=_sign_of(score))
            yield _with(node, comparators=[_sign_of(label)])
        case ast.Assign() | ast.Expr():
            yield from _kept_results(node)
        case ast.For() | ast.While():
            yield from _counting_ties(node)
        case ast.Attribute(attr=name) if name in _OPPOSITES:
            yield _with(node, attr=_OPPOSITES[name])
        case ast.Name(name) if name in _OPPOSITES:
            yield _with(node, id=_OPPOSITES[name])


def with_factors(node: ast.AST, factors: Iterable[ast.expr]) -> Iterator[ast.AST]:
    """A step, a sum or a call, with each factor that may have been left out of its last term."""

    def products(term: ast.expr) -> Iterator[ast.expr]:
        for factor in () if isinstance(term, ast.Constant) else factors:
            yield ast.copy_location(ast.BinOp(factor, ast.Mult(), term), term)

    match node:
        case ast.AugAssign(value=term):
            yield from (_with(node, value=each) for each in products(term))
        case ast.BinOp(op=ast.Add() | ast.Sub(), right=term):
            yield from (_with(node, right=each) for each in products(term))
        case ast.Call(args=[ast.BinOp() as term]):
            yield from (_with(node, args=[each]) for each in products(term))


def with_fresh_tests(node: ast.AST, function: ast.FunctionDef) -> Iterator[ast.AST]:
    """A `while` whose test works a variable out anew, in case the loop leaves it stale."""
    if not isinstance(node, ast.While):
        return
    read = [each for each in ast.walk(node.test) if isinstance(each, ast.Name)]
    for statement, name in itertools.product(ast.walk(function), read):
        match statement:
            case ast.Assign([ast.Name(own)], ast.BinOp() | ast.Call() as value) if own == name.id:
                yield _with(node, test=copy.deepcopy(node.test, {id(name): value}))


def factors_in(function: ast.FunctionDef) -> list[ast.expr]:
    """The different variables and items, such as `eta` and `y[n]`, that a function has."""
    found: list[ast.expr] = []
    for node in ast.walk(function):
        match node:
            case ast.arg(name) | ast.Name(name, ast.Store()):
                found.append(ast.copy_location(ast.Name(name, ast.Load()), node))
            case ast.Subscript(ctx=ast.Load()):
                found.append(node)
    return list({ast.dump(each): each for each in found}.values())


def _sign_of(number: ast.expr) -> ast.expr:
    is_positive = ast.Compare(number, [ast.Gt()], [ast.Constant(0)])
    sign = ast.IfExp(is_positive, ast.Constant(1), ast.Constant(-1))
    return ast.fix_missing_locations(ast.copy_location(sign, number))


def _separate_rows(row: ast.expr, times: ast.expr) -> ast.expr:
    """What `[row] * times` is usually meant as: so many rows, and not the same one each time."""
    rounds = ast.Call(ast.Name("range", ast.Load()), [times], [])
    rows = ast.ListComp(row, [ast.comprehension(ast.Name("_", ast.Store()), rounds, [], 0)])
    return ast.fix_missing_locations(ast.copy_location(rows, row))


def _counting_ties(loop: ast.stmt) -> Iterator[ast.stmt]:
    """A loop that has `< 0` in several places, which is one slip, with `<= 0` in them all."""
    changed = copy.deepcopy(loop)
    tests = (node for node in ast.walk(changed) if isinstance(node, ast.Compare))
    strict = [each for each in tests if ast.unparse(each).endswith(" < 0")]
    for each in strict:
        each.ops[-1] = ast.LtE()
    yield from [changed] * (len(strict) > 1)


def _kept_results(statement: ast.Assign | ast.Expr) -> Iterator[ast.stmt]:
    """A result that is thrown away or overwrites a sum, put where it may belong."""
    value = statement.value
    targets = [each.id for each in getattr(statement, "targets", ()) if isinstance(each, ast.Name)]
    match value:
        case ast.BinOp(ast.Name(name)) | ast.Call(ast.Name(), [ast.Name(name), *_]):
            if name in targets:
                return
            yield _assignment(name, value, value)
    for name in targets if isinstance(value, ast.BinOp) else ():
        yield _assignment(name, ast.BinOp(ast.Name(name, ast.Load()), ast.Add(), value), value)


def _assignment(name: str, value: ast.expr, place: ast.AST) -> ast.stmt:
    assignment = ast.Assign([ast.Name(name, ast.Store())], value)
    return ast.fix_missing_locations(ast.copy_location(assignment, place))


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
