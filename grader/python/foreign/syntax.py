"""What a single statement shows of its part in learning."""

import ast
import functools
import zlib
from collections.abc import Collection, Iterator

LOOPS = ast.For | ast.While
DEFINITIONS = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom

_READERS = "open", "loadtxt", "genfromtxt", "read_csv", "read_table", "load_svmlight_file"
_SMALLEST_SETTING = 19


@functools.cache
def loop_id(loop: ast.stmt | ast.expr) -> int:
    """The same in each process that parses the file."""
    return zlib.crc32(ast.dump(loop, include_attributes=True).encode())


def is_setting(node: ast.AST) -> bool:
    """Whether it is a number that may be a setting, such as a budget of 50 updates."""
    return (
        isinstance(node, ast.Constant)
        and type(node.value) is int
        and node.value >= _SMALLEST_SETTING
    )


def opens_data(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), given, keywords):
            is_reader = name in _READERS or downloads(node)
            return is_reader and bool(given or keywords) and not writes_a_file(node)
    return False


def writes_a_file(call: ast.Call) -> bool:
    name = ast.unparse(call.func).rpartition(".")[2]
    if name != "open":
        return name in ("savetxt", "to_csv")
    modes = [*call.args[1:], *(each.value for each in call.keywords if each.arg == "mode")]
    return any(ast.unparse(mode).startswith(("'w", "'a")) for mode in modes)


def downloads(call: ast.Call) -> bool:
    return ast.unparse(call.func).endswith(("urlopen", "requests.get"))


def changes(node: ast.AST, only: str | None = None) -> Iterator[tuple[str, str]]:
    """The variables that an assignment changes, and how: one of the recorder's `Change`s."""
    match node:
        case ast.Assign(targets, value):
            pass
        case ast.AugAssign(target, value=value) | ast.AnnAssign(target, value=ast.expr() as value):
            targets = [target]
        case _:
            return
    for whole in (n for t in targets for n in (t.elts if isinstance(t, ast.Tuple) else [t])):
        base = whole
        while isinstance(base, ast.Subscript):
            base = base.value
        if isinstance(base, ast.Name | ast.Attribute) and "(" not in (name := ast.unparse(base)):
            is_step = isinstance(node, ast.AugAssign) or name in variables(value)
            change = "step" if is_step else "set" if base is whole else "part"
            if only in (None, change):
                yield name, change


def assigned(*statements: ast.AST) -> set[str]:
    """The variables that these statements change, if they are no definitions."""
    nodes = (n for each in statements if not isinstance(each, DEFINITIONS) for n in ast.walk(each))
    return {name for node in nodes for name, _ in changes(node)}


def bound(*statements: ast.AST) -> set[str]:
    """The globals that these statements give a value to, in any way."""
    nodes = (n for each in statements if not isinstance(each, DEFINITIONS) for n in ast.walk(each))
    stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    declared = (n for each in statements for n in ast.walk(each) if isinstance(n, ast.Global))
    return stored.union(*(each.names for each in declared))


def short_name(variable: str) -> str:
    """`.w` for `self.w`, since an object goes by many names. Others stay as they are."""
    return variable[max(variable.rfind("."), 0) :]


def learns(node: ast.AST, updaters: Collection[str], *, is_tested: bool = False) -> bool:
    """Whether some arithmetic on a variable, or a call of one of `updaters`, hangs on a test."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if is_tested and name in updaters:
            return True
        case ast.If() | ast.While():
            return any(learns(each, updaters, is_tested=True) for each in node.body + node.orelse)
        case ast.For(body=body) if any(map(is_arithmetic, body)):
            is_tested = is_tested or any(isinstance(n, ast.Compare) for n in ast.walk(node))
    inner = (learns(each, updaters, is_tested=is_tested) for each in ast.iter_child_nodes(node))
    return (is_tested and is_arithmetic(node)) or any(inner)


def is_arithmetic(node: ast.AST) -> bool:
    """An update that does more than call a method, as `line = line.split()` does."""
    return is_update(node) and (_computes(node) or "add(" in ast.unparse(node))


def _computes(node: ast.AST) -> bool:
    """Unlike code that reads data, and only joins lists or works out an index."""
    inner = [node.value] if isinstance(node, ast.Subscript) else [*ast.iter_child_nodes(node)]
    is_sum = isinstance(node, ast.BinOp | ast.AugAssign)
    return (is_sum and not any(isinstance(n, ast.List) for n in inner)) or any(
        map(_computes, inner)
    )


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
        case ast.Assign(value=ast.ListComp(ast.BinOp(op=ast.Add(), right=ast.BinOp()))):
            return True
        case ast.Assign():
            return any(changes(node, "step"))
        case ast.Return(ast.BinOp() | ast.ListComp() | ast.Call()) | ast.Expr(
            ast.Call(ast.Attribute(attr="append"))
        ):
            return any(isinstance(inner, ast.Add) for inner in ast.walk(node))
    return False


def variables(*nodes: ast.AST) -> set[str]:
    inner = (each for node in nodes for each in ast.walk(node))
    return {ast.unparse(n) for n in inner if isinstance(n, ast.Name | ast.Attribute)} - {"self"}
