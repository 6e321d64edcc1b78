"""Runs the selected statements, each in a module of the student's own."""

import __future__

import ast
import builtins
import functools
import re
import sys
from collections.abc import Callable, Sequence
from types import CodeType, ModuleType
from typing import Any

from grader.python.loading import python2
from grader.python.loading.dialects import PYTHON_2, PYTHON_2_NAMES, other_dialect
from grader.python.loading.errors import LoadError
from grader.python.loading.flow import Flow
from grader.python.loading.layout import Layout
from grader.python.loading.parsing import Broken
from grader.python.loading.selection import Statement
from grader.python.loading.source import Page, Source
from grader.python.loading.steps import ANY
from grader.sandbox.calls import FaultKind

_NOT_THE_CODES_FAULT = (ImportError, OSError, EOFError, SystemExit)
_NO_LETTER = re.compile(r"\W")


class Run:
    """Runs a program's selected statements, and gives the value of one name.

    A statement that fails stops nothing. Its error is raised when its value is asked for.
    """

    def __init__(self, layout: Layout, flow: Flow, name: str) -> None:
        self._layout, self._name = layout, name
        self._failures: dict[tuple[str, str], BaseException] = {}
        modules = flow.imports.modules
        self._modules = {key: self._new_module(key, m.source) for key, m in modules.items()}
        for key, module in self._modules.items():
            package, _, short = key.rpartition("/")
            if package in self._modules:
                setattr(self._modules[package], short, module)
        self._main = self._modules[flow.main.name]

    def execute(self, statements: list[Statement]) -> Any:
        for statement, code in [(s, compiled(s.page, s.node, s.module.source)) for s in statements]:
            try:
                exec(code, vars(self._modules[statement.module.name]))
            except MemoryError:
                raise
            except (Exception, SystemExit) as error:
                self._record(statement, self._cause(error))
        if self._name not in vars(self._main):
            raise self._failure(self._main.__name__, self._name) or LoadError(
                FaultKind.MISSING,
                f"The lines that define {self._name} are never reached. "
                "Define it at the top level of the file.",
            )
        value = vars(self._main)[self._name]
        is_function = callable(value) and not isinstance(value, type)
        sources = {each.module.source for each in statements if each.module.source}
        may_be_old = any(source.mentions(name) for source in sources for name in PYTHON_2_NAMES)
        return self._explaining(value) if (self._failures or may_be_old) and is_function else value

    def _record(self, statement: Statement, error: BaseException) -> None:
        is_import = isinstance(statement.node, ast.Import | ast.ImportFrom)
        if statement.writes and not is_import and not hasattr(error, "__notes__"):
            names = ", ".join(sorted({name for _, name in statement.writes}))
            place = statement.page.place(statement.node.lineno)
            error.add_note(f"{self._name} depends on {names}, from the top level ({place}).")
        for owner, name in statement.writes:
            module = self._modules[owner.name]
            self._failures[module.__name__, name] = error
            vars(module).setdefault("__getattr__", functools.partial(self._absent, module))
            # A half-made value would put the blame on the algorithm.
            if not isinstance(error, _NOT_THE_CODES_FAULT):
                vars(module).pop(name, None)

    def _failure(self, module: str, name: str) -> BaseException | None:
        return self._failures.get((module, name)) or self._failures.get((module, ANY))

    def _absent(self, module: ModuleType, name: str) -> None:
        raise self._failures.get((module.__name__, name)) or AttributeError(name)

    def _cause(self, error: BaseException) -> BaseException:
        """For a name that is not defined because a statement failed, that statement's error."""
        if not isinstance(error, NameError) or not (trace := error.__traceback__):
            return error
        if error.name in PYTHON_2_NAMES:
            return LoadError(FaultKind.UNSUPPORTED, f"The code uses {error.name}. {PYTHON_2}")
        while trace.tb_next:
            trace = trace.tb_next
        return self._failure(trace.tb_frame.f_globals["__name__"], error.name or "") or error

    def _explaining(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            try:
                return function(*args, **kwargs)
            except NameError as error:
                raise self._cause(error) from None

        return call

    def _new_module(self, key: str, source: Source | None) -> ModuleType:
        # No library imports this name, so a student's random.py shadows nothing.
        module = ModuleType("student_" + _NO_LETTER.sub("_", key))
        sys.modules[module.__name__] = module
        if source:
            importer = functools.partial(self._import, source)
            extras: dict[str, Any] = {
                "__import__": importer,
                "__divide__": python2.divide,
                "__divisor__": python2.divisor,
            }
            if source.is_notebook or source.mentions("get_ipython()") or source.mentions("# In["):
                extras["display"] = lambda *shown, **_: print(*shown)
            vars(module)["__builtins__"] = vars(builtins) | extras
            module.__file__ = str(source.path)
            if source.is_notebook:
                module.__name__ = "__main__"
        return module

    def _import(
        self,
        importer: Source,
        name: str,
        globals: dict[str, Any] | None = None,
        locals: dict[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        chain = self._layout.resolve(importer, name, level)
        if not chain or chain[-1] not in self._modules:
            return builtins.__import__(name, globals, locals, fromlist or (), level)
        module = self._modules[chain[-1] if fromlist else chain[0]]
        if "__all__" in vars(module):
            vars(module)["__all__"] = [each for each in module.__all__ if each in vars(module)]
        return module


def compiled(page: Page, node: ast.stmt, source: Source | None) -> CodeType:
    postponed = source is not None and source.postpones_annotations
    flags = __future__.annotations.compiler_flag if postponed else 0
    try:
        if isinstance(node, Broken):
            raise node.error
        tree = ast.Module([node], [])
        code: CodeType = compile(tree, page.filename, "exec", flags, dont_inherit=True)
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg}"
        excerpt = page.excerpt(error.lineno or node.lineno)
        if dialect := other_dialect(page.text.split("\n")[excerpt.line - 1]):
            raise LoadError(FaultKind.UNSUPPORTED, f"{dialect}\n{message}", excerpt) from None
        raise LoadError(FaultKind.SYNTAX_ERROR, message, excerpt) from None
    return code
