"""Writes a live function down as a submission, with what it uses as that stands now.

No cell is run again, so neither an old experiment nor the order of the cells matters.
"""

import ast
import inspect
import io
import json
import random
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from grader.errors import InputError
from grader.grading.notebook.origins import Origin, origin
from grader.intake.single import read_submission
from grader.python.loading.bodies import scan_function
from grader.python.loading.usage import scan

NOTEBOOK = "notebook.ipynb"

_LIBRARIES = "numpy", "numpy.random", "random", "math"
"""Where to look for a function that does not know its own module."""


class Capture:
    """A live function and all that it uses, as the files of a submission."""

    def __init__(self, function: Callable[..., Any]) -> None:
        own = inspect.unwrap(function)
        methods = vars(own).values() if isinstance(own, type) else [own]
        written = [m for m in methods if inspect.isfunction(m)]
        if not written:
            raise InputError(
                f"`check` takes a function or a class of yours, not a {type(own).__name__}.",
                fix='Pass it without calling it, as in check(pla, problem="pla-cyclic").',
            )
        self.places: dict[int, str] = {}
        """For each cell that holds a definition, where the user sees it."""
        self._namespace: dict[str, Any] = written[0].__globals__
        self._files: dict[str, bytes] = {}
        self._cells: list[str] = []
        self._bound: set[str] = set()
        self.name = own.__name__ if own.__name__.isidentifier() else "function"
        self._bind(self.name, function)

    @property
    def files(self) -> dict[str, bytes]:
        cells = [{"cell_type": "code", "source": c.splitlines(keepends=True)} for c in self._cells]
        return self._files | {NOTEBOOK: json.dumps({"cells": cells}).encode()}

    def _bind(self, name: str, value: Any) -> None:
        if name in self._bound:
            return
        self._bound.add(name)
        if isinstance(value, ModuleType):
            self._import(name, value)
        elif self._is_written_here(value):
            self._define(name, inspect.unwrap(value))
        else:
            self._cells.append(f"{name} = {self._expression(value, name)}")

    def _is_written_here(self, value: Any) -> bool:
        if isinstance(value, type):
            return bool(value.__module__ == self._namespace.get("__name__"))
        own = inspect.unwrap(value) if callable(value) else None
        return inspect.isfunction(own) and own.__globals__ is self._namespace

    def _define(self, name: str, thing: Any) -> None:
        found = origin(thing, self._namespace)
        enclosed = inspect.getclosurevars(thing).nonlocals if inspect.isfunction(thing) else {}
        scope = self._namespace | dict(enclosed)
        for used in sorted(_names_read(found) & scope.keys() - {"__name__"}):
            self._bind(used, scope[used])
        text = found.text
        if isinstance(found.node, ast.Lambda):
            text = text.replace("lambda", f"{name} = lambda", 1)
        elif name != found.node.name:
            text += f"\n{name} = {found.node.name}"
        self._cells.append(text)
        self.places[len(self._cells)] = found.place

    def _import(self, name: str, module: ModuleType) -> None:
        self._bring(module)
        self._cells.append(f"import {module.__name__} as {name}")

    def _bring(self, module: ModuleType) -> None:
        """The user's own modules come along. Installed ones are there already."""
        top = sys.modules[module.__name__.partition(".")[0]]
        if not (file := getattr(top, "__file__", None)):
            return
        path = Path(file).resolve()
        is_installed = path.is_relative_to(Path(sysconfig.get_path("stdlib")).resolve())
        if is_installed or any(part.endswith("-packages") for part in path.parts):
            return
        is_package = path.name == "__init__.py"
        files = read_submission(path.parent if is_package else path).files
        self._files |= {f"{top.__name__}/" * is_package + f: text for f, text in files.items()}

    def _expression(self, value: Any, name: str) -> str:
        def each(items: Any) -> str:
            return "".join(f"{self._expression(item, name)}, " for item in items)

        match value:
            case np.ndarray() | np.generic() if not value.dtype.hasobject:
                return self._array(value)
            case float():
                return f"float('{value}')"
            case None | int() | str() | bytes() | range() if type(value).__module__ == "builtins":
                return repr(value)
            case list() | tuple() | set() | frozenset() if type(value).__module__ == "builtins":
                return f"{type(value).__name__}([{each(value)}])"
            case dict() if type(value) is dict:
                return f"dict([{each(value.items())}])"
            case np.random.Generator() | np.random.RandomState() | random.Random():
                # Unseeded, it follows each run's seed.
                is_new = isinstance(value, np.random.Generator)
                return (
                    f"{self._reference(np.random.default_rng if is_new else type(value), name)}()"
                )
        return self._reference(value, name)

    def _array(self, value: Any) -> str:
        file, content = f"array-{len(self._files)}.npy", io.BytesIO()
        np.save(content, value, allow_pickle=False)
        self._files[file] = content.getvalue()
        self._bind("_numpy", np)
        loaded = f"_numpy.load('{file}')[()]"
        return f"_numpy.asmatrix({loaded})" if isinstance(value, np.matrix) else loaded

    def _reference(self, value: Any, name: str) -> str:
        """An expression for a piece of code, or for an object of one of the user's classes."""
        short = getattr(value, "__name__", "")
        if self._is_written_here(value):
            alias = short if short.isidentifier() else f"_lambda_{id(value)}"
            self._bind(alias, value)
            return alias
        for home in map(sys.modules.get, [getattr(value, "__module__", None) or "", *_LIBRARIES]):
            if home and short and getattr(home, short, None) is value:
                alias = "_" + home.__name__.replace(".", "_")
                self._bind(alias, home)
                return f"{alias}.{short}"
        if self._is_written_here(type(value)) and hasattr(value, "__dict__"):
            kind, state = self._reference(type(value), name), self._expression(vars(value), name)
            return f"(lambda it: vars(it).update({state}) or it)(object.__new__({kind}))"
        raise InputError(
            f"Your function uses `{name}`, and the {type(value).__name__} in it cannot be copied "
            "to the process that runs the checks.",
            fix="Take the data from the function's arguments, or make it inside the function.",
        )


def _names_read(found: Origin) -> set[str]:
    """The global names that a definition reads, when it is made and when it is called."""
    usage = scan(found.node)
    names = {chain[0] for chain in usage.reads}
    for body in map(scan_function, usage.functions):
        names |= {chain[0] for chain in body.usage.reads} - body.local_names
    return names
