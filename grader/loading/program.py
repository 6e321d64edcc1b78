"""A submission's code."""

import ast
from collections.abc import Callable
from pathlib import Path
from typing import Any

from grader.loading.errors import LoadError
from grader.result import Excerpt
from grader.sandbox.calls import FaultKind


class Program:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._texts = {
            str(path): path.read_text("utf-8-sig", "replace") for path in folder.rglob("*.py")
        }

    def function(self, name: str) -> Callable[..., Any]:
        for path, text in self._texts.items():
            if f"def {name}(" not in text:
                continue
            try:
                tree = ast.parse(text, path)
            except SyntaxError as error:
                excerpt = self.excerpt(path, error.lineno or 1)
                raise LoadError(FaultKind.SYNTAX_ERROR, error.msg, excerpt) from None
            namespace: dict[str, Any] = {"__name__": "solution"}
            exec(compile(tree, path, "exec"), namespace)
            function: Callable[..., Any] = namespace[name]
            return function
        raise LoadError(FaultKind.MISSING, f"No file defines {name}.")

    def excerpt(self, filename: str, line: int) -> Excerpt | None:
        if filename not in self._texts:
            return None
        first = max(1, line - 2)
        lines = self._texts[filename].split("\n")[first - 1 : line + 2]
        file = Path(filename).relative_to(self._folder).as_posix()
        return Excerpt(file, line, first, tuple(lines))
