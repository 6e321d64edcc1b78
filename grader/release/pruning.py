"""Cuts a module down to some of its names, and the statements that those need."""

import ast
import symtable
from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Statement(NamedTuple):
    node: ast.stmt
    reads: set[str]
    writes: set[str]


def statements(source: bytes) -> list[Statement]:
    body = ast.parse(source).body
    imports = (node for node in body if isinstance(node, ast.Import | ast.ImportFrom))
    imported = {_bound_by(node, alias) for node in imports for alias in node.names}
    return [_described(node, imported) for node in body]


def needed_for(names: Iterable[str], module: list[Statement]) -> list[ast.stmt]:
    """In their order. An import keeps only the names that are used."""
    wanted, size = {"*", *names}, 0
    while size < len(wanted):
        size = len(wanted)
        wanted.update(*(each.reads for each in module if each.writes & wanted))
    return [_trimmed(each.node, wanted) for each in module if each.writes & wanted]


def as_source(nodes: list[ast.stmt]) -> str:
    """Without the comments, which may be about what was cut."""
    return ast.unparse(ast.Module(nodes, [])) + "\n"


def _described(node: ast.stmt, imported: set[str]) -> Statement:
    if isinstance(node, ast.Import | ast.ImportFrom):
        return Statement(node, set(), {_bound_by(node, alias) for alias in node.names})
    table = symtable.symtable(ast.unparse(node), "checks.py", "exec")
    bound = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    # A library that a statement calls, as in `np.random.shuffle(secret)`, is not changed by it.
    return Statement(node, set(_globals_in(table)), bound | (set(_changed_by(node)) - imported))


def _globals_in(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (symbol.get_name() for symbol in table.get_symbols() if symbol.is_global())
    for child in table.get_children():
        yield from _globals_in(child)


def _changed_by(node: ast.AST) -> Iterator[str]:
    """The names whose values it may change in place, as `cases.append(...)` and `X[0] = 1` do."""
    match node:
        case ast.FunctionDef() | ast.ClassDef():
            return
        case ast.Expr(ast.Call(ast.Attribute() as target)):
            yield from _base_of(target)
        case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
            yield from _base_of(node)
    for child in ast.iter_child_nodes(node):
        yield from _changed_by(child)


def _base_of(target: ast.expr) -> Iterator[str]:
    while isinstance(target, ast.Attribute | ast.Subscript):
        target = target.value
    if isinstance(target, ast.Name):
        yield target.id


def _bound_by(node: ast.Import | ast.ImportFrom, alias: ast.alias) -> str:
    is_directive = isinstance(node, ast.ImportFrom) and node.module == "__future__"
    return "*" if is_directive else alias.asname or alias.name.partition(".")[0]


def _trimmed(node: ast.stmt, wanted: set[str]) -> ast.stmt:
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return node
    names = [alias for alias in node.names if _bound_by(node, alias) in wanted]
    return (
        ast.Import(names)
        if isinstance(node, ast.Import)
        else ast.ImportFrom(node.module, names, node.level)
    )
