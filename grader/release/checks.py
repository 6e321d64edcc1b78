"""The part of a problem's `checks.py` that students may read."""

import ast
import runpy
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from grader.classroom.batch.fingerprint import files_in
from grader.course.assignment import Assignment, Task
from grader.grading.assignments import check_points
from grader.grading.submission import grade
from grader.intake.submission import Submission
from grader.judge.checks.definition import Check
from grader.judge.distribution import Algorithm
from grader.release.pruning import Statement, as_source, needed_for, statements
from grader.result import ProblemResult, Status
from grader.sandbox import Sandbox

SOLUTION = "solution.py"
_PRIVATE = SOLUTION, "samples"
_PUBLIC = "starter.py", "foreign.toml"
_WRITTEN_ANEW = "problem.toml", "statement.md"


class PublicChecks(NamedTuple):
    ids: list[str]
    share: float
    """Of the problem's points."""
    files: dict[str, bytes]
    """`checks.py`, the files beside it that it names, and those that are always public."""
    withheld: dict[str, str]
    """For each check that is not hidden and yet is left out, what it would give away."""


def public_checks(task: Task, sandbox: Sandbox) -> PublicChecks:
    path = task.problem.folder / "checks.py"
    module = statements(path.read_bytes())
    names = runpy.run_path(str(path))
    checks = {name: value for name, value in names.items() if isinstance(value, Check)}
    shown = [name for name, check in checks.items() if check.id not in task.hidden]
    secrets = {name: f"the hidden check `{checks[name].id}`" for name in checks.keys() - shown}
    if not task.problem.is_built_in:
        helpers = [f for f in _functions(needed_for(shown, module)) if f.name not in checks]
        rules = (k for k, v in names.items() if isinstance(v, type) and issubclass(v, Algorithm))
        solvers = *rules, *_solvers(task, helpers, module, sandbox)
        secrets |= {name: f"`{name}`, which solves the problem" for name in solvers}

    beside = files_in(path.parent)
    withheld = {}
    for name in shown:
        nodes = needed_for([name], module)
        defined = (n.name for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef))
        leaks = [secrets[each] for each in defined if each in secrets]
        leaks += [file for file in _named(nodes, beside) if file.split("/")[0] in _PRIVATE]
        if leaks:
            withheld[checks[name].id] = leaks[0]

    kept = {name: checks[name] for name in shown if checks[name].id not in withheld}
    nodes = needed_for(kept, module)
    wanted = {*_PUBLIC, *_named(nodes, beside)}.difference(_WRITTEN_ANEW)
    files = {name: content for name, content in beside.items() if name in wanted}
    points = check_points(task)
    return PublicChecks(
        ids=[check.id for check in kept.values()],
        share=sum(points[check.id] for check in kept.values()) / task.points,
        files=files | {"checks.py": as_source(nodes).encode()},
        withheld=withheld,
    )


def result_of(code: bytes, task: Task, sandbox: Sandbox) -> ProblemResult:
    alone = Assignment("", "", Path(), (replace(task, hidden=()),))
    return grade(alone, Submission("staff", "", {SOLUTION: code}), sandbox).problems[0]


def _solvers(
    task: Task, helpers: list[ast.FunctionDef], module: list[Statement], sandbox: Sandbox
) -> Iterator[str]:
    """The helpers that would pass if a student handed them in."""
    starter = ast.parse((task.problem.folder / "starter.py").read_bytes())
    asked = [f for f in _functions(starter.body) if f.name == task.problem.function]
    for helper in helpers:
        most = len(helper.args.args)
        takes = range(most - len(helper.args.defaults), most + 1)
        if not all(len(f.args.args) in takes for f in asked):
            continue
        # Annotations may name the grader, which a student's code cannot import.
        code = "from __future__ import annotations\n" + as_source(needed_for([helper.name], module))
        code += f"{task.problem.function} = {helper.name}\n"
        if result_of(code.encode(), task, sandbox).status is Status.PASSED:
            yield helper.name


def _functions(nodes: list[ast.stmt]) -> list[ast.FunctionDef]:
    return [node for node in nodes if isinstance(node, ast.FunctionDef)]


def _named(nodes: list[ast.stmt], files: dict[str, bytes]) -> list[str]:
    """The files whose paths the code spells out. A folder's name alone may be any word."""
    texts = {part.value for n in nodes for part in ast.walk(n) if isinstance(part, ast.Constant)}
    return [path for path in files if path in texts or texts.issuperset(path.split("/"))]
