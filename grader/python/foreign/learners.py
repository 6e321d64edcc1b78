"""A program's functions and methods, and what their text shows of them."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast

from grader.intake.notebook import is_notebook
from grader.python.foreign.queries import Entry
from grader.python.foreign.scripts import Section, sections, top_level
from grader.python.foreign.syntax import (
    LOOPS,
    assigned,
    bound,
    changes,
    fixed_count,
    is_arithmetic,
    is_setting,
    learns,
    loop_id,
    opens_data,
    variables,
)
from grader.python.loading import Program
from grader.python.loading.dialects import PYTHON_2_NAMES
from grader.python.loading.parsing import Broken

Function = ast.FunctionDef
Definition = ast.FunctionDef | ast.ClassDef

_LEARNER = r"(?<![a-z])pla(?![city])|percep|pocket|winnow|train|fit|learn|^run$"
DRAWS_AN_ORDER = r"shuffl|permut|sample\(|choice|randint|randrange|integers"
_DRIVER = r"main|experiment|(?<![a-z])(test|eval|q_?\d|p_?\d|avg)|question|problem|average|plot"
_PART = r"epoch$|pass$|step$|once|(^|_)one|single|update$|example|instance"
_STARTS = r"(?m)^    [\w., ]+ = .*(zeros|ones|(?<![\w)\]])\[0)"
_OLD = "reduce", "cmp", "file", "long", "unicode", *PYTHON_2_NAMES
_PREPARES = r"load|read|init|set|prepare|data"


def words(name: str) -> str:
    """`NaiveCyclePLA` as `naive_cycle_pla`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower().strip("_")


def names_a_learner(name: str) -> bool:
    return bool(re.search(_LEARNER, words(name)) and not re.search(_PART, words(name)))


@dataclass(frozen=True, eq=False)
class Learner:
    """Code that may be what trains: a function, a class with methods to call, or a script."""

    entry: Entry
    own: Function
    reach: tuple[Function, ...]
    """Every function that calling it may run."""
    callers: str = ""
    """The text of the calls that its file makes of it."""
    section: Section | None = None
    """For a script, whose statements `own` then holds."""
    learning: ast.stmt = field(default_factory=ast.Pass)
    """The statement of a script that learns."""

    @cached_property
    def text(self) -> str:
        """Without comments and docstrings, which speak of other things too."""
        code = "\n".join(map(ast.unparse, self.reach))
        return re.sub(r'(?s)""".*?"""', "", code)

    @cached_property
    def _words(self) -> str:
        return words(self.text)

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return [node for function in self.reach for node in ast.walk(function)]

    @cached_property
    def learns(self) -> bool:
        updaters = {each.name for each in self.reach if any(map(is_arithmetic, ast.walk(each)))}
        return any(learns(each, updaters) for each in self.reach)

    @property
    def settings(self) -> list[int]:
        return list(dict.fromkeys(ast.literal_eval(n) for n in self.nodes if is_setting(n)))

    @property
    def opens_data(self) -> bool:
        return any(map(opens_data, self.nodes))

    def steps(self, variable: str) -> bool:
        """Whether some statement changes this variable from its own value."""
        return variable.rpartition(".")[2] in self._stepped

    @cached_property
    def _stepped(self) -> set[str]:
        return {name.rpartition(".")[2] for n in self.nodes for name, _ in changes(n, "step")}

    def uses_afterwards(self, function: str, name: str, repeated: Collection[int]) -> bool:
        """Whether `function` goes on to read a variable once its loops are done changing it."""
        is_read = False
        pending: list[ast.AST] = [each for each in self.reach if each.name == function]
        while pending:
            node = pending.pop()
            if isinstance(node, LOOPS) and name in assigned(node) and loop_id(node) not in repeated:
                blocks = (n.body for n in ast.walk(node) if isinstance(n, ast.If))
                exits = [s for block in blocks if isinstance(block[-1], ast.Return) for s in block]
                return is_read or name in variables(*exits, *node.orelse)
            is_read |= isinstance(node, ast.Name) and (node.id, type(node.ctx)) == (name, ast.Load)
            pending += ast.iter_child_nodes(node)
        return False

    @cached_property
    def fixed_loops(self) -> dict[str, ast.AST]:
        """The loops with no early exit, by the names that say how often they go round."""
        return {
            name.removeprefix("self."): node
            for node in self.nodes
            if (count := fixed_count(node))
            for name in variables(count)
        }

    def is_named(self, pattern: str) -> bool:
        return bool(re.search(pattern, words(str(self.entry))))

    def mentions(self, pattern: str) -> bool:
        return bool(re.search(pattern, self._words))

    def calls(self, other: "Learner") -> bool:
        return other.own is not self.own and other.own in self.reach

    @property
    def says_it_learns(self) -> bool:
        return names_a_learner(self.own.name)

    @property
    def is_driver(self) -> bool:
        return bool(self.section or re.search(_DRIVER, words(self.own.name)))

    def is_part_of(self, other: "Learner") -> bool:
        """Such as one pass of its loop, which would be blamed for stopping early."""
        if not other.calls(self):
            return False
        # A constructor comes before every method, even one that only predicts.
        is_whole = self.says_it_learns or self.own.name == "__init__"
        return other.says_it_learns or not (other.is_driver or is_whole)


def _as_function(statements: list[ast.stmt]) -> Function:
    function: Any = ast.parse("def script(): pass").body[0]
    function.body += [each for each in statements if not isinstance(each, Broken | Definition)]
    return cast(Function, function)


class Catalogue:
    """Lists a program's possible learners from its text, without running it."""

    def __init__(self, program: Program) -> None:
        self._definitions = program.definitions()
        self._named: dict[str, list[Definition]] = {}
        for each in self._definitions:
            self._named.setdefault(each.name, []).append(each.node)
        self._program = program

    @cached_property
    def bound(self) -> set[str]:
        """Every global that some statement gives a value to. Any other is the code's own error."""
        return bound(*self._program.statements())

    def lacks(self, name: str) -> bool:
        """Whether nothing can have set this global: no statement, no import, no lost cell."""
        nodes = [node for each in self._program.statements() for node in ast.walk(each)]
        imported = {n.asname or n.name.partition(".")[0] for n in nodes if isinstance(n, ast.alias)}
        is_whole = not any(isinstance(node, Broken) for node in nodes) and "*" not in imported
        is_script = not any(map(is_notebook, self._program.files()))
        return is_whole and is_script and name not in {*self.bound, *self._named, *imported, *_OLD}

    def learner(self, entry: Entry) -> Learner:
        if entry.section is not None:
            section = self._sections(entry.file)[entry.section]
            statements = self.top_level(entry.file)
            own = _as_function([statements[place] for place in section.places])
            reach = self._reach([own], [])
            return Learner(entry, own, reach, "", section, statements[section.learning])
        node = next(
            d.node for d in self._definitions if (d.file, d.name) == (entry.file, entry.name)
        )
        calls = (ast.unparse(n) for n in self._nodes(entry.file) if isinstance(n, ast.Call))
        callers = " ".join(call for call in calls if f"{str(entry).split('.')[-1]}(" in call)
        if isinstance(node, Function):
            return Learner(entry, node, self._reach([node], []), callers)
        methods = self._methods(node)
        called = [methods[name] for name in ("__init__", *entry.methods) if name in methods]
        return Learner(entry, called[-1], self._reach(called, [node]), callers)

    def top_level(self, file: str) -> list[ast.stmt]:
        return list(top_level(self._program.script(file)))

    def _sections(self, file: str) -> list[Section]:
        # One statement may call a method of an object that another has made.
        names = sorted(variables(_as_function(self.top_level(file))) & self._named.keys())
        classes = [d for name in names for d in self._named[name] if isinstance(d, ast.ClassDef)]

        def learns(statement: ast.stmt) -> bool:
            own = _as_function([statement])
            found = Learner(Entry(file, own.name), own, self._reach([own], classes))
            return found.learns and any(isinstance(node, LOOPS) for node in found.nodes)

        return list(sections(self.top_level(file), learns))

    def _nodes(self, file: str) -> Iterator[ast.AST]:
        return (node for each in self._program.statements(file) for node in ast.walk(each))

    def leaves_shuffling_to_caller(self, learner: Learner) -> bool:
        """Whether it draws no order of its own, and the rest of its file does."""
        shuffles = self.calls(learner.entry.file, r"shuffle$|permutation$|sample$")
        return shuffles and not learner.mentions(DRAWS_AN_ORDER)

    def calls(self, file: str, pattern: str) -> bool:
        called = (n.func for n in self._nodes(file) if isinstance(n, ast.Call))
        return any(re.search(pattern, ast.unparse(f)) for f in called)

    def is_resumed(self, learner: Learner) -> bool:
        """Whether a loop calls it again and again to carry on from the weights that it left."""
        loops = (n for n in self._nodes(learner.entry.file) if isinstance(n, LOOPS))
        name = learner.own.name
        resumes = rf"\b(\w+)\b[\w, ]* = {name}\(.*\b\1\b"
        if learner.entry.methods:
            # Unless each time round has an object of its own.
            resumes = rf"(?s)\Awhile(?!.*\b{learner.entry.name}\().*\.{name}\("
        return not re.search(_STARTS, ast.unparse(learner.own)) and any(
            re.search(resumes, text) and not re.search(_STARTS, text)
            for text in map(ast.unparse, loops)
        )

    def reader(self, file: str) -> str | None:
        """The name of the first function that takes only a path, and reads that file."""
        functions = (d.node for d in self._definitions if d.file == file)
        for node in (each for each in functions if isinstance(each, Function)):
            paths = [each.arg for each in node.args.args]
            if len(paths) == 1 and any(map(opens_data, ast.walk(node))):
                return node.name
        return None

    def constants(self, file: str) -> set[str]:
        """The globals that are set once, to a plain number."""
        script = [s for s in self._program.statements(file) if not isinstance(s, Definition)]
        names = [n for s in script for n in ast.walk(s) if isinstance(n, ast.Name)]
        stored = Counter(name.id for name in names if isinstance(name.ctx, ast.Store))
        plain = (s for s in script if isinstance(s, ast.Assign) and not variables(s.value))
        return {name for s in plain for name in variables(*s.targets) if stored[name] == 1}

    def entries(self) -> Iterator[Entry]:
        for each in self._definitions:
            if isinstance(each.node, Function):
                yield Entry(each.file, each.name)
                continue
            methods = self._methods(each.node)
            public = [name for name in methods if name == "__call__" or name[0] != "_"]
            preparing = [name for name in public if re.search(_PREPARES, name.lower())]
            for name in public:
                yield Entry(each.file, each.name, (name,))
                others = tuple(other for other in preparing if other != name)
                for first in dict.fromkeys([*zip(others), others[:3]] if others else []):
                    yield Entry(each.file, each.name, (*first, name))
            if "__init__" in methods:
                yield Entry(each.file, each.name)
        for file in self._program.files():
            yield from (Entry(file, "script", section=n) for n in range(len(self._sections(file))))

    def _methods(
        self, node: ast.ClassDef, heirs: tuple[Definition, ...] = ()
    ) -> dict[str, Function]:
        methods: dict[str, Function] = {}
        for base in reversed(node.bases):
            for parent in self._named.get(ast.unparse(base).rpartition(".")[2], ()):
                if isinstance(parent, ast.ClassDef) and parent not in (node, *heirs):
                    methods |= self._methods(parent, (node, *heirs))
        return methods | {each.name: each for each in node.body if isinstance(each, Function)}

    def _reach(self, start: list[Function], classes: list[ast.ClassDef]) -> tuple[Function, ...]:
        reach, attributes = list(start), set[str]()
        for function in reach:
            nodes = list(ast.walk(function))
            names = {node.id for node in nodes if isinstance(node, ast.Name)}
            attributes |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
            named = [d for name in sorted(names | attributes) for d in self._named.get(name, ())]
            made = [d for d in named if isinstance(d, ast.ClassDef)]
            classes = [*classes, *made]
            methods = [m for c in made if (m := self._methods(c).get("__init__"))]
            methods += [m for c in classes for n, m in self._methods(c).items() if n in attributes]
            functions = [d for d in named if isinstance(d, Function)]
            reach += [f for f in dict.fromkeys(functions + methods) if f not in reach]
        return tuple(reach)
