"""A submission's code, from which functions and classes can be loaded one at a time."""

import ast
import contextlib
import copy
import difflib
import inspect
import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from types import CodeType
from typing import Any

from grader.python.loading.choosing import Candidate, Claim, choose, is_unwritten
from grader.python.loading.errors import LoadError
from grader.python.loading.flow import Flow
from grader.python.loading.layout import Layout
from grader.python.loading.running import Run, compiled
from grader.python.loading.selection import select
from grader.python.loading.source import Page, Source
from grader.result import Excerpt
from grader.sandbox.calls import FaultKind

_DEFINITION = ast.FunctionDef | ast.ClassDef


@dataclass(frozen=True)
class Definition:
    file: str
    node: ast.FunctionDef | ast.ClassDef

    @property
    def name(self) -> str:
        return self.node.name


class Program:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self._layout = Layout(self.folder)

    def function(self, name: str, *, file: str | None = None) -> Callable[..., Any]:
        """The function or class of that name, from `file` or else from wherever it is defined."""
        sources = [each for each in self._layout.sources if file in (None, each.file)]
        candidates = [Candidate(self._layout, s, name) for s in sources if s.mentions(name)]
        if all(each.claim <= Claim.STARTER for each in candidates):
            _require_readable(sources)
        if all(each.claim is Claim.NONE for each in candidates):
            raise self._missing(name)
        chosen = choose(candidates, name)
        _require_readable(each.source for each in chosen.flow.imports.modules.values())
        home = chosen.source.path.parent
        # Last on the path, it serves `importlib.import_module` and shadows nothing.
        sys.path.append(str(home))
        statements = chosen.statements
        with contextlib.chdir(home):
            function: object = Run(self._layout, chosen.flow, name).execute(statements)
        if not callable(function):
            page, line = chosen.place
            message = f"{name} in {page.file} is not a function."
            raise LoadError(FaultKind.MISSING, message, page.excerpt(line))
        return function

    def imports_for(self, file: str, body: list[ast.stmt]) -> dict[str, Any]:
        """A module that holds what `body` needs of the imports of `file`, and nothing else."""
        source = copy.copy(self._source(file))
        imports = [
            (page, node)
            for page, statement in source.statements
            for node in ([] if isinstance(statement, _DEFINITION) else ast.walk(statement))
            if isinstance(node, ast.Import | ast.ImportFrom)
        ]
        holder: Any = ast.parse("def script(): pass").body[0]
        holder.body += [each for each in body if not isinstance(each, ast.Import | ast.ImportFrom)]
        source.statements = [*imports, (source.pages[0], holder)]
        flow = Flow(self._layout, source, holder.name)
        # Its body says what is needed, and need not be valid inside a function.
        statements = select(flow)
        del holder.body[1:]
        loaded = Run(self._layout, flow, holder.name).execute(statements)
        names: dict[str, Any] = inspect.unwrap(loaded).__globals__
        return names

    def compiled(self, file: str, written: ast.stmt, node: ast.stmt) -> CodeType:
        """`node`, to run in the place of a statement that is `written` in `file`."""
        source = self._source(file)
        page = next(page for page, each in source.statements if written in ast.walk(each))
        return compiled(page, node, source)

    def script(self, file: str) -> list[ast.stmt]:
        """The top level of `file`, without the modules that a notebook writes."""
        return [node for _, node in self._source(file).statements]

    def files(self) -> list[str]:
        return list(dict.fromkeys(source.file for source in self._layout.sources))

    def _source(self, file: str) -> Source:
        return next(each for each in self._layout.sources if each.file == file)

    def definitions(self) -> list[Definition]:
        """Every top-level function and class. Of those with one name in one file, the last."""
        found = {
            (source.file, node.name): Definition(source.file, node)
            for source in self._layout.sources
            for _, node in source.statements
            if isinstance(node, _DEFINITION)
        }
        return list(found.values())

    def statements(self, file: str | None = None) -> list[ast.stmt]:
        """At the top level of `file`, or of every file. These very nodes are what gets run."""
        sources = (each for each in self._layout.sources if file in (None, each.file))
        return [node for source in sources for _, node in source.statements]

    def excerpt(self, filename: str, line: int) -> Excerpt | None:
        """The lines around a traceback's frame. None unless it is in the student's own code."""
        page = self.page(filename)
        return page.excerpt(line) if page else None

    def page(self, filename: str) -> Page | None:
        """The script or the cell that a frame's file name stands for."""
        sources = (each for each in self._layout.sources if filename.startswith(str(each.path)))
        return next((p for each in sources for p in each.pages if p.filename == filename), None)

    def _missing(self, name: str) -> LoadError:
        sources = self._layout.sources
        indented = re.compile(rf"^[ \t]+def +{re.escape(name)}\b", re.MULTILINE)
        for page in (page for source in sources for page in source.pages):
            if found := indented.search(page.text):
                message = (
                    f"{name} is defined inside a class, a function or a block. "
                    "Move it to the top level of the file."
                )
                line = page.text.count("\n", 0, found.start()) + 1
                return LoadError(FaultKind.MISSING, message, page.excerpt(line))
        sentences = [
            f"No file defines a function named {name}."
            if sources
            else f"There is no Python file or notebook to define {name}.",
            *filter(None, [self._suggestion(name)]),
        ]
        return LoadError(FaultKind.MISSING, " ".join(sentences))

    def _suggestion(self, name: str) -> str | None:
        written = {
            each.name.lower(): each for each in self.definitions() if not is_unwritten(each.node)
        }
        near = difflib.get_close_matches(name.lower(), written, cutoff=0.8)
        near += [other for other in written if len(other) > 2 and (other in name or name in other)]
        places = [f"{written[n].name} in {written[n].file}" for n in dict.fromkeys(near)]
        if not places:
            return None
        return f"If you meant {' or '.join(places[:3])}, rename it to {name}."


def _require_readable(sources: Iterable[Source | None]) -> None:
    """A file that cannot be read may hold the very code that is needed."""
    if causes := [
        each.unreadable for each in sources if each and not each.pages and each.unreadable
    ]:
        raise LoadError(FaultKind.UNSUPPORTED, " ".join(causes))
