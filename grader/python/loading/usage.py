"""What a piece of code reads, binds, changes and calls, as far as its text shows."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field

Chain = tuple[str, ...]
"""A dotted name, such as ("np", "random", "seed")."""
Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Import = ast.Import | ast.ImportFrom


@dataclass(frozen=True)
class Call:
    callee: Chain
    arguments: dict[int | str, Chain]
    """By position or keyword. Only those that name an object which exists already."""


@dataclass
class Usage:
    reads: set[Chain] = field(default_factory=set)
    binds: set[str] = field(default_factory=set)
    changes: set[Chain] = field(default_factory=set)
    """Objects that are changed in place."""
    attributes: set[Chain] = field(default_factory=set)
    """Attributes that are assigned to."""
    calls: list[Call] = field(default_factory=list)
    imports: list[Import] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    """Defined here. Their bodies run later, so they are not part of this record."""
    aliases: dict[str, set[Chain]] = field(default_factory=dict)
    """For a name that is bound here, the existing objects that it may stand for."""
    declared_global: set[str] = field(default_factory=set)
    loops: bool = False

    def absorb(self, inner: "Usage", hidden: set[str]) -> None:
        """Takes in an inner scope, whose own names are `hidden`."""
        self.reads |= {chain for chain in inner.reads if chain[0] not in hidden}
        self.changes |= {chain for chain in inner.changes if chain[0] not in hidden}
        self.attributes |= {chain for chain in inner.attributes if chain[0] not in hidden}
        self.binds |= inner.binds - hidden
        self.calls += inner.calls
        self.imports += inner.imports
        self.functions += inner.functions
        self.aliases |= inner.aliases
        self.declared_global |= inner.declared_global
        self.loops |= inner.loops


def scan(*nodes: ast.AST | None) -> Usage:
    usage = Usage()
    pending = list(nodes)
    while pending:
        node = pending.pop()
        if type(node) is ast.Name:
            if type(node.ctx) is not ast.Store:
                usage.reads.add((node.id,))
            if type(node.ctx) is not ast.Load:
                usage.binds.add(node.id)
        elif node is not None and type(node) is not ast.Constant:
            note = _note_expression if isinstance(node, ast.expr) else _note_statement
            inside = note(node, usage)
            pending += ast.iter_child_nodes(node) if inside is None else inside
    return usage


def _note_expression(node: ast.AST, usage: Usage) -> Iterable[ast.AST | None] | None:
    """Returns the nodes to scan next, or None for all of this one's children."""
    match node:
        case ast.Attribute(value, attribute, context) if (chain := _dotted(value)) is not None:
            usage.reads.add((*chain, attribute))
            if not isinstance(context, ast.Load):
                usage.changes.add(chain)
                usage.attributes.add((*chain, attribute))
            return ()
        case ast.Attribute() | ast.Subscript() if not isinstance(node.ctx, ast.Load):
            usage.changes.update(filter(None, [_owner(node.value, through_calls=True)]))
        case ast.Call(function, positional, keywords):
            given: list[tuple[int | str, ast.expr]] = list(enumerate(positional))
            given += [(keyword.arg or "", keyword.value) for keyword in keywords]
            arguments = {key: chain for key, value in given if (chain := _owner(value))}
            usage.calls.append(Call(_owner(function, through_calls=True), arguments))
        case ast.Lambda():
            usage.functions.append(node)
            return [node.args]
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            targets = scan(*(generator.target for generator in node.generators)).binds
            usage.absorb(scan(*ast.iter_child_nodes(node)), targets)
            usage.loops = True
            return [node.generators[0].iter]
    return None


def _note_statement(node: ast.AST, usage: Usage) -> Iterable[ast.AST | None] | None:
    match node:
        case ast.Assign() | ast.AnnAssign() | ast.AugAssign() | ast.For():
            return _note_assignment(node, usage)
        case ast.While():
            usage.loops = True
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            usage.functions.append(node)
            return [*_note_definition(node, usage), node.args, node.returns]
        case ast.ClassDef():
            _scan_class_body(node, usage)
            return [*_note_definition(node, usage), *node.bases, *node.keywords]
        case ast.Import() | ast.ImportFrom():
            usage.imports.append(node)
            usage.binds.update(name.asname or name.name.partition(".")[0] for name in node.names)
        case ast.Global(names):
            usage.declared_global.update(names)
        case ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name)):
            usage.binds.add(name)
    return None


def _note_assignment(
    node: ast.Assign | ast.AnnAssign | ast.AugAssign | ast.For, usage: Usage
) -> Iterable[ast.AST] | None:
    match node:
        case ast.AugAssign(ast.Name(name)):
            usage.reads.add((name,))
            usage.changes.add((name,))
        case ast.AnnAssign(value=None):
            return [node.annotation]
        case ast.For():
            usage.loops = True
            usage.aliases |= dict.fromkeys(scan(node.target).binds, scan(node.iter).reads)
        case ast.Assign(value=value) | ast.AnnAssign(value=ast.expr() as value):
            if held := _held(value):
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                usage.aliases |= dict.fromkeys(scan(*targets).binds, held)
    return None


def _note_definition(
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, usage: Usage
) -> list[ast.expr]:
    usage.binds.add(node.name)
    usage.calls += [Call(_owner(each, through_calls=True), {}) for each in node.decorator_list]
    return node.decorator_list


def _scan_class_body(node: ast.ClassDef, usage: Usage) -> None:
    usage.calls += [Call((*_owner(base), "__init_subclass__"), {}) for base in node.bases]
    members: set[str] = set()
    for statement in node.body:
        inner = scan(statement)
        bound, inner.binds = inner.binds, set()
        usage.absorb(inner, members)
        members |= bound


def _dotted(node: ast.expr) -> Chain | None:
    attributes: Chain = ()
    while isinstance(node, ast.Attribute):
        attributes = (node.attr, *attributes)
        node = node.value
    return (node.id, *attributes) if isinstance(node, ast.Name) else None


def _owner(node: ast.expr, *, through_calls: bool = False) -> Chain:
    """The names along `a.b[0].c`. Empty if the object is a new one."""
    match node:
        case ast.Name(name):
            return (name,)
        case ast.Attribute(value, attribute):
            chain = _owner(value, through_calls=through_calls)
            return (*chain, attribute) if chain else ()
        case ast.Subscript(value) | ast.Starred(value):
            return _owner(value, through_calls=through_calls)
        case ast.Call(function) if through_calls:
            return _owner(function, through_calls=True)
    return ()


def _held(node: ast.expr) -> set[Chain]:
    match node:
        case ast.Tuple(items) | ast.List(items) | ast.Dict(values=items) | ast.BoolOp(values=items):
            return {chain for item in items for chain in _held(item)}
        case ast.IfExp(_, one, other):
            return _held(one) | _held(other)
        case ast.Call(ast.Attribute(value, "get" | "setdefault" | "reshape" | "ravel" | "view")):
            return _held(value)
    return set(filter(None, [_owner(node)]))
