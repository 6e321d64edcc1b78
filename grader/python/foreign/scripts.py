"""A file's top level as something to call: one script for each statement in it that learns."""

import ast
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import CodeType
from typing import Any

from grader.python.foreign.syntax import DEFINITIONS, assigned, bound, changes, variables
from grader.python.loading.flow import MAIN_GUARDS


def top_level(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    for each in statements:
        is_guard = isinstance(each, ast.If) and ast.unparse(each.test) in MAIN_GUARDS
        yield from each.body if isinstance(each, ast.If) and is_guard else [each]


@dataclass(frozen=True)
class Section:
    """The statements that one run needs, by their places at the top level."""

    places: tuple[int, ...]
    learning: int
    optional: frozenset[int]
    """Those that may fail: imports, and what only reports on this run or on an earlier one."""


def sections(statements: list[ast.stmt], learns: Callable[[ast.stmt], bool]) -> Iterator[Section]:
    runs = [n for n, s in enumerate(statements) if not isinstance(s, DEFINITIONS) and learns(s)]
    for place, following in zip(runs, [*runs[1:], None], strict=False):
        end = following or len(statements)
        if following:
            # The next run's set-up would overwrite what this one found, and pass for part of it.
            found = assigned(statements[place])
            resets = (n for n in range(place + 1, end) if _prepares(statements[n], found))
            end = next(resets, end)
        others = [statements[n] for n in range(end) if n == place or n not in runs]
        # An earlier run is left out, unless this one cannot do without what it makes.
        lacking = variables(statements[place]) - bound(*others)
        made = [n for n in runs if n == place or (n < place and lacking & assigned(statements[n]))]
        places = tuple(n for n in range(end) if n in made or n not in runs)
        needed = {n for n in range(runs[0]) if _is_needed(statements[n])}
        yield Section(places, place, frozenset(places) - needed - {place})


def _is_needed(statement: ast.stmt) -> bool:
    """Unlike an import, or a bare call such as `os.chdir(...)`."""
    if isinstance(statement, ast.Expr):
        return "shuffle" in ast.unparse(statement)
    return not isinstance(statement, DEFINITIONS)


def _prepares(statement: ast.stmt, names: set[str]) -> bool:
    resets = any(name in names for name, _ in changes(statement, "set"))
    return resets or bool(re.search("shuffle|random", ast.unparse(statement)))


class Script:
    def __init__(self, imported: dict[str, Any], steps: list[tuple[CodeType, set[str], str]]):
        """Each step has its code, the names that it assigns, and its part in the section."""
        self._imported, self._steps = imported, steps
        self.globals: dict[str, Any] = {}

    def run(self, given: dict[str, Any]) -> None:
        """`given` takes the place of what the statements before the learning assign."""
        self.globals = self._imported | given
        for code, names, part in self._steps:
            given = {} if part == "learning" else given
            if names and names <= given.keys():
                continue
            try:
                exec(code, self.globals)
            except (Exception, SystemExit):
                if part != "optional" and not names & given.keys():
                    raise
            self.globals.update({name: given[name] for name in names & given.keys()})
