"""Lists what a submission defines, so that work under another name is never taken for none."""

import ast

from grader.python.foreign.queries import Contents, Written
from grader.python.foreign.syntax import DEFINITIONS, assigned, is_update
from grader.python.loading import Program
from grader.python.loading.choosing import is_unwritten
from grader.python.loading.parsing import Broken

_MOST_LISTED, _SHORT_SCRIPT = 200, 5


def survey(program: Program, stated: tuple[str, ...]) -> Contents:
    nodes = [each.node for each in program.definitions() if not is_unwritten(each.node)]
    uses = {node.name: _names_in(node) for node in nodes}
    serving = [name for name in stated if name in uses]
    for name in serving:
        serving += (uses[name] & uses.keys()).difference(serving)
    calling = uses.keys() & stated
    while more := {name for name in uses if uses[name] & calling} - calling:
        calling |= more
    written = [
        Written(node.name, _parameters(node), node.name not in {*serving, *calling})
        for node in nodes
    ]
    broken = (s for s in program.statements() if isinstance(s, Broken))
    written += [Written(name, (), True) for each in broken for name in each.names[:1]]
    starters = {each.name for each in program.definitions()}.intersection(stated) - uses.keys()
    script = [s for s in program.statements() if not isinstance(s, DEFINITIONS)]
    loops = [
        node
        for statement in script
        for node in ast.walk(statement)
        if isinstance(node, ast.For | ast.While) and not _names_in(node) & calling
    ]
    # Beside written functions, only a loop that learns is work of its own.
    is_work = not nodes and (bool(loops) or len(script) > _SHORT_SCRIPT)
    is_work = is_work or any(any(map(is_update, ast.walk(loop))) for loop in loops)
    variables = tuple(sorted(assigned(*script).intersection(stated) - uses.keys()))
    return Contents(tuple(written[:_MOST_LISTED]), tuple(sorted(starters)), variables, is_work)


def _names_in(node: ast.AST) -> set[str]:
    inner = list(ast.walk(node))
    names = {each.id for each in inner if isinstance(each, ast.Name)}
    return names | {each.attr for each in inner if isinstance(each, ast.Attribute)}


def _parameters(node: ast.FunctionDef | ast.ClassDef) -> tuple[str, ...]:
    if isinstance(node, ast.ClassDef):
        return ()
    names = [each.arg for each in node.args.posonlyargs + node.args.args]
    return tuple(names[: len(names) - len(node.args.defaults)])
