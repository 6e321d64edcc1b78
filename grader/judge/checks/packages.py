"""Loads a problem's folder as a package, so that it can import its own files and its siblings.

Under `from ..pla_random import mistakes`, the sibling is the folder `pla-random` beside it, or else
the built-in problem of that name.
"""

import functools
import importlib
import importlib.util
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from grader.cache import code_in, digest
from grader.content import PROBLEMS


@functools.cache
def module_of(folder: Path, name: str = "checks") -> ModuleType:
    """The module `name` of the problem in `folder`."""
    home = folder.absolute().parent
    # An algorithm's name holds its module's, so editing any problem leaves no cached value stale.
    root = "grader_problems" if home == PROBLEMS else f"course_{digest(str(home), code_in(home))}"
    if root not in sys.modules:
        sys.meta_path.insert(0, _Finder(root, home))
    return importlib.import_module(f"{root}.{_as_name(folder.name)}.{name}")


class _Finder:
    def __init__(self, root: str, home: Path) -> None:
        self._root, self._home = root, home

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        root, *parts = name.split(".")
        if root != self._root:
            return None
        if not parts:
            return ModuleSpec(name, None, is_package=True)
        folders = (folder for home in (self._home, PROBLEMS) for folder in sorted(home.glob("*/")))
        for folder in (folder for folder in folders if _as_name(folder.name) == parts[0]):
            place = folder.joinpath(*parts[1:])
            if place.is_dir():
                return ModuleSpec(name, None, is_package=True)
            if (file := place.with_suffix(".py")).is_file():
                return importlib.util.spec_from_loader(name, _FreshLoader(name, str(file)))
            break
        return None


class _FreshLoader(SourceFileLoader):
    """Always reads the source. Bytecode misses an edit that keeps the size, within one second."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


def _as_name(problem: str) -> str:
    return problem.replace("-", "_").replace(".", "_")
