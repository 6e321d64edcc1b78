"""What a function does with global names when it is called."""

import ast
import builtins
from collections.abc import Iterable
from dataclasses import dataclass

from grader.python.loading.usage import Function, Usage, scan


@dataclass(frozen=True, eq=False)
class Body:
    name: str
    parameters: list[str]
    usage: Usage
    local_names: set[str]
    resets: set[str]
    """Globals that it assigns before anything could read them."""


def scan_function(function: Function) -> Body:
    signature = function.args
    declared = [*signature.posonlyargs, *signature.args, signature.vararg, *signature.kwonlyargs]
    parameters = [parameter.arg for parameter in (*declared, signature.kwarg) if parameter]
    statements = [function.body] if isinstance(function, ast.Lambda) else function.body
    usage = scan(*statements)
    local_names = {*parameters, *usage.binds} - usage.declared_global
    for nested in map(scan_function, list(usage.functions)):
        usage.absorb(nested.usage, nested.local_names)
    resets = _resets(statements) - local_names if usage.declared_global else set()
    usage.reads = {chain for chain in usage.reads if chain[0] not in resets}
    return Body(getattr(function, "name", ""), parameters, usage, local_names, resets)


def _resets(statements: Iterable[ast.AST]) -> set[str]:
    assigned: set[str] = set()
    read: set[str] = set()
    for statement in statements:
        usage = scan(statement)
        if any(len(c.callee) == 1 and not hasattr(builtins, c.callee[0]) for c in usage.calls):
            break
        read |= {chain[0] for chain in usage.reads}
        if isinstance(statement, ast.Assign):
            assigned |= usage.binds - read
    return assigned
