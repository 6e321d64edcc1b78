"""A problem's checks as students get them: recorded, copied, or shown as not run."""

import ast
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from grader.cache import cached
from grader.course.assignment import Task
from grader.files import files_in
from grader.grading.assignments import check_points
from grader.grading.handout import SOLUTION
from grader.grading.program import result_of
from grader.judge.checks.definition import Check, checks_in
from grader.judge.checks.packages import module_of
from grader.judge.distribution import Algorithm
from grader.judge.exercise import Exercise
from grader.judge.replay.record import encoded
from grader.judge.subject import ANY_INPUT
from grader.python.loading.flow import Flow
from grader.python.loading.layout import Layout
from grader.python.loading.selection import select
from grader.release.archive import Files
from grader.release.recording import UNLISTED, Unrecordable, record
from grader.release.wheel import is_for_staff
from grader.result import Status
from grader.sandbox import Sandbox

_PRIVATE = SOLUTION, "samples"
_PUBLIC = "starter.py", "foreign.toml"
_WRITTEN_ANEW = "problem.toml", "statement.md", "checks.py"
# The slicer leaves out what only an annotation needs.
_HEAD = "from __future__ import annotations\n"
_ASPECTS = {"require_running": "runs", "require_learning": "learns", "require_any_input": ANY_INPUT}
_ALGORITHM = "the problem's algorithm"


class PublicChecks(NamedTuple):
    """The files of one problem's public checks, and which checks they cover."""

    ids: list[str]
    """Of the checks that are not hidden."""
    copied: list[str]
    """Of those whose code students can read."""
    withheld: dict[str, str]
    """For each of them that is not run, what it needs."""
    share: float
    """Of the problem's points, for the checks that are run."""
    files: Files


def public_checks(task: Task, sandbox: Sandbox) -> PublicChecks:
    """Records, copies or withholds each check that is not hidden. `task` has the public seed."""
    module = _Module(task, sandbox)
    checks = (module.with_aspect(check) for check in checks_in(task.problem.folder))
    shown = [check for check in checks if check.id not in task.hidden]
    needs = {c.id: need for c in shown if not c.aspect and (need := module.secret_of(c))}
    copied = [check for check in shown if not check.aspect and check.id not in needs]

    files: Files = {}
    recorded_in: dict[str, str] = {}
    for exercise in dict.fromkeys(check.exercise for check in shown if check.aspect):
        assert isinstance(exercise, Exercise)
        aspects = {c.id: c.aspect for c in shown if c.aspect and c.exercise is exercise}
        try:
            content, has_unusual = _recorded(exercise, task, aspects, module)
        except Unrecordable as error:
            needs |= dict.fromkeys(aspects, str(error))
            continue
        file = f"results-{len(files) + 1}.xz"
        files[file] = content
        recorded_in |= dict.fromkeys(aspects, file)
        if not has_unusual and exercise.unusual(task):
            needs |= {id: UNLISTED for id, aspect in aspects.items() if aspect == ANY_INPUT}

    names = [module.name_of(check) for check in copied]
    nodes, line = module.needed_for(names), 0
    wanted = {*_PUBLIC, *module.files_named(nodes)}.difference(_WRITTEN_ANEW)
    for number, check in enumerate(shown, start=1):
        words = check.id, check.title, check.weight
        if check in copied:
            line = module.line_of(check)
            continue
        if check.id in needs:
            call = f"not_run{(*words, next(iter(files), None))!r}"
        else:
            call = f"recorded_check{(*words, recorded_in[check.id], check.aspect)!r}"
        # It follows the copied check before it, so that the checks keep their order.
        (node,) = ast.parse(f"check_{number} = grader.judge.replay.{call}").body
        node.lineno = line
        nodes.append(node)
    source = _as_source(sorted(nodes, key=lambda node: node.lineno), "import grader.judge.replay\n")
    files |= {name: content for name, content in module.files.items() if name in wanted}
    points = check_points(task)
    return PublicChecks(
        ids=[check.id for check in shown],
        copied=[check.id for check in copied],
        withheld={check.id: needs[check.id] for check in shown if check.id in needs},
        share=sum(points[check.id] for check in shown if check.id not in needs) / task.points,
        files=files | {"checks.py": source.encode()},
    )


def _recorded(
    exercise: Exercise[Any], task: Task, aspects: dict[str, str], module: "_Module"
) -> tuple[bytes, bool]:
    """The record's file, and whether it has unusual cases. It takes seconds, so it is cached."""

    def compute() -> tuple[bytes, bool]:
        made = record(exercise, task, set(aspects.values()))
        return encoded(made), bool(made.unusual)

    # The module's name changes with the code of any problem that it can import.
    problem = module_of(task.problem.folder).__name__, module.files
    key = "record", problem, aspects, task.settings, task.seed, bool(task.hidden)
    return cached(key, compute, tuple[bytes, bool])


class _Module:
    """A problem's `checks.py`, both as code and as the values that it defines."""

    def __init__(self, task: Task, sandbox: Sandbox) -> None:
        self._task, self._sandbox = task, sandbox
        self.files = files_in(task.problem.folder)
        self._functions = {f.name: f for f in _functions(ast.parse(self.files["checks.py"]).body)}
        self._names = vars(module_of(task.problem.folder))
        self._solves: dict[str, bool] = {}

    def name_of(self, check: Check) -> str:
        """The name of the decorated function that is this check, or "" if there is none."""
        return next((name for name in self._functions if self._names.get(name) == check), "")

    def line_of(self, check: Check) -> int:
        return self._functions[self.name_of(check)].lineno

    def with_aspect(self, check: Check) -> Check:
        """The check, with its exercise and aspect if all that it does is to require one."""
        function = self._functions.get(self.name_of(check))
        match function and function.body[bool(ast.get_docstring(function)) :]:
            case [ast.Expr(ast.Call(ast.Attribute(ast.Name(owner), method), [_, *rest], []))]:
                exercise, aspect = self._names.get(owner), _ASPECTS.get(method)
                match method, rest:
                    case "require", []:
                        aspect = "answer"
                    case "require", [ast.Constant(str(given))]:
                        aspect = given
                if aspect and isinstance(exercise, Exercise):
                    return replace(check, exercise=exercise, aspect=aspect)
        return check

    def needed_for(self, names: Iterable[str]) -> list[ast.stmt]:
        """The statements without which these names would not work."""
        user = f"\n\ndef _user():\n    return [{', '.join(names)}]\n"
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "checks.py").write_bytes(self.files["checks.py"] + user.encode())
            layout = Layout(Path(folder))
            return [each.node for each in select(Flow(layout, layout.sources[0], "_user"))[:-1]]

    def files_named(self, nodes: list[ast.stmt]) -> list[str]:
        """The files whose paths the code spells out. A folder's name alone may be any word."""
        texts = {
            part.value for n in nodes for part in ast.walk(n) if isinstance(part, ast.Constant)
        }
        return [path for path in self.files if path in texts or texts.issuperset(path.split("/"))]

    def secret_of(self, check: Check) -> str | None:
        """What a copy of this check would give away, if anything."""
        if name := self.name_of(check):
            return next(self._secrets_in(self.needed_for([name])), None)
        return _ALGORITHM if check.exercise else "code that is not in a function of its own"

    def _secrets_in(self, nodes: list[ast.stmt]) -> Iterator[str]:
        defined = (n for n in nodes if not isinstance(n, ast.Import | ast.ImportFrom))
        for value in (self._names.get(name) for node in defined for name in _bound_by(node)):
            if isinstance(value, Check) and value.id in self._task.hidden:
                yield f"the hidden check `{value.id}`"
            is_algorithm = isinstance(value, type) and issubclass(value, Algorithm)
            if is_algorithm or isinstance(value, Algorithm | Exercise):
                yield _ALGORITHM
        for module in (module for node in nodes for module in _imported_by(node)):
            if module.startswith(".") or is_for_staff(module):
                yield f"`{module}`, which students do not get"
        yield from (file for file in self.files_named(nodes) if file.split("/")[0] in _PRIVATE)
        for helper in _functions(nodes):
            if not isinstance(self._names.get(helper.name), Check) and self._is_solution(helper):
                yield f"`{helper.name}`, which solves the problem"

    def _is_solution(self, helper: ast.FunctionDef) -> bool:
        """Whether it would pass if a student handed it in."""
        function = self._task.problem.function
        asked = (f for f in _functions(ast.parse(self.files["starter.py"]).body))
        most = len(helper.args.args)
        takes = range(most - len(helper.args.defaults), most + 1)
        if not all(len(f.args.args) in takes for f in asked if f.name == function):
            return False
        if helper.name not in self._solves:
            code = _as_source(self.needed_for([helper.name]))
            code += f"{function} = {helper.name}\n"
            result = result_of(code.encode(), self._task, self._sandbox)
            self._solves[helper.name] = result.status is Status.PASSED
        return self._solves[helper.name]


def _as_source(nodes: Iterable[ast.stmt], imports: str = "") -> str:
    """The statements as a module, without the comments, which may be about what was cut."""
    kept = [node for node in nodes if getattr(node, "module", None) != "__future__"]
    return f"{_HEAD}{imports}{ast.unparse(ast.Module(kept, []))}\n"


def _functions(nodes: Iterable[ast.stmt]) -> list[ast.FunctionDef]:
    return [node for node in nodes if isinstance(node, ast.FunctionDef)]


def _bound_by(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
            yield name
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _bound_by(child)


def _imported_by(statement: ast.stmt) -> Iterator[str]:
    """Dotted paths, down to each name that is imported."""
    for node in ast.walk(statement):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = "." * node.level + (f"{node.module}." if node.module else "")
            yield from (start + alias.name for alias in node.names)
