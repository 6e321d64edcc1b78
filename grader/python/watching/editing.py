"""Runs a student's code with one small edit, to find the line on which a mistake goes away."""

import ast
import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator
from types import CodeType, FrameType, FunctionType
from typing import Any, NamedTuple

from grader.python.edits import factors_in, repairs, with_factors, with_fresh_tests
from grader.python.watching.statements import Statement, Statements
from grader.python.watching.tracer import followed
from grader.sandbox.trace import Place, Trace


class _Edit(NamedTuple):
    function: Any
    definition: Statement
    parent: ast.AST
    field: str
    value: Any
    line: int


class Editor:
    """Numbers the small edits of some functions, and makes a call with one of them in place."""

    def __init__(self, statements: Statements, functions: Iterable[FunctionType]) -> None:
        self._statements, self._functions = statements, functions

    def run(self, call: Callable[[], Any], number: int, most_lines: int) -> tuple[Any, Trace]:
        if number >= len(self._edits):
            return None, Trace([], [], ended=False)
        edit, value, ended = self._edits[number], None, False
        original = edit.function.__code__
        try:
            with contextlib.suppress(Exception):
                edit.function.__code__ = _compiled(edit)
                value, ended = followed(call, most_lines, self._is_own)
        finally:
            edit.function.__code__ = original
        return value, Trace([Place(edit.definition.page.excerpt(edit.line))], [], ended)

    def _is_own(self, frame: FrameType, *_: object) -> bool:
        return bool(self._statements.in_file(frame.f_code.co_filename))

    @functools.cached_property
    def _edits(self) -> list[_Edit]:
        """The likelier ones come first, since only so many are tried."""
        edits: list[_Edit] = []
        longer: list[_Edit] = []
        for function in self._functions:
            code = function.__code__
            definition = self._statements.in_file(code.co_filename).get(code.co_firstlineno)
            if definition and isinstance(definition.node, ast.FunctionDef):
                products = functools.partial(with_factors, factors=factors_in(definition.node))
                tests = functools.partial(with_fresh_tests, function=definition.node)
                for found, others in (edits, repairs), (edits, tests), (longer, products):
                    places = (c for n in ast.walk(definition.node) for c in _changes(n, others))
                    found += [_Edit(function, definition, *each) for each in places]
        return edits + longer


def _changes(
    parent: ast.AST, others: Callable[[ast.AST], Iterable[ast.AST]]
) -> Iterator[tuple[ast.AST, str, Any, int]]:
    """Each new value for one of a node's fields, with the line that it changes."""
    for field, held in ast.iter_fields(parent):
        children = held if isinstance(held, list) else [held]
        for n, child in enumerate(children):
            for new in others(child) if isinstance(child, ast.expr | ast.stmt) else ():
                new = new if hasattr(new, "lineno") else ast.copy_location(new, child)
                value = [*held[:n], new, *held[n + 1 :]] if children is held else new
                yield parent, field, value, child.lineno


def _compiled(edit: _Edit) -> CodeType:
    old, code = getattr(edit.parent, edit.field), edit.function.__code__
    setattr(edit.parent, edit.field, edit.value)
    try:
        module = compile(ast.Module([edit.definition.node], []), code.co_filename, "exec")
    finally:
        setattr(edit.parent, edit.field, old)
    return next(
        c for c in module.co_consts if isinstance(c, CodeType) and c.co_name == code.co_name
    )
