"""The judge's side: when to look for foreign code, and what to make of what is found."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import msgspec

from grader.checks.trial import Adapted
from grader.course.assignment import Task
from grader.foreign.orders import Cues, Finding, Follow, Goal, Order, Search
from grader.intake.clutter import is_code
from grader.result import CheckResult, Feedback, Note, Status
from grader.sandbox import Sandbox
from grader.sandbox.calls import Call

_SEARCH_SECONDS = 20.0


class Marks(NamedTuple):
    checks: tuple[CheckResult, ...]
    notes: tuple[Note, ...] = ()
    output: str = ""

    def has(self, status: Status) -> bool:
        return any(check.status is status for check in self.checks)


Marker = Callable[[str | Order, Adapted | None], Marks]
"""Runs a problem's checks on the function of that name, or on the one that an order makes."""


def mark_any_interface(
    task: Task, files: dict[str, bytes], sandbox: Sandbox, mark: Marker, *, is_sole_problem: bool
) -> Marks:
    """The stated signature comes first, so code that has it never waits for a search."""
    name = str(task.problem.function)
    stated = mark(name, None)
    is_missing = stated.has(Status.MISSING)
    if not (is_missing or stated.has(Status.FAILED)) or not (goal := _goal(task)):
        return stated
    code = "\n".join(text.decode(errors="replace") for f, text in files.items() if is_code(f))
    # In a notebook's JSON, a line starts after a quote or after an escaped newline.
    is_defined = bool(re.search(rf"""(^|"|\\n)(def|class) +{name}\b""", code, re.MULTILINE))
    has_signature = name == goal.function and _has_signature(code, name, goal.parameters)
    is_chance = goal.cues.common_signature and "solution.py" not in files
    if (has_signature and not is_chance) or is_missing == is_defined:
        return stated

    # Nobody comes by a name such as `pla_cyclic` without meaning this problem.
    is_meant = is_defined and not (name == goal.function and re.fullmatch(goal.cues.named, name))
    taken = tuple(_written_for_others(task, code))
    search = Search(goal, taken, is_sole_problem or is_defined, name if is_meant else None)
    finding = _search(search, files, sandbox)
    if finding.convention is None:
        was_callable = "positional argument" not in stated.checks[0].feedback.message
        keeps_verdict = has_signature or (is_meant and was_callable)
        return stated if keeps_verdict else _missing(stated, goal, finding.account)
    if finding.is_stated and str(finding.convention.entry) == name:
        return stated
    return _mark_adapted(goal, finding, mark)


def _mark_adapted(goal: Goal, finding: Finding, mark: Marker) -> Marks:
    convention = finding.convention
    assert convention
    columns = convention.features and convention.features + (not goal.cues.multiplies)
    marks = mark(Follow(goal, convention), Adapted(finding.unexposed, convention.rows, columns))
    if finding.is_guess and marks.has(Status.FAILED):
        doubt = "Called so, it does not do what the problem asks, but the call is only a guess."
        return _missing(marks, goal, f"{finding.account} {doubt}")
    notes = [Note("called-as", f"{finding.account} The statement asks for `{_signature(goal)}`.")]
    if finding.fixed_size:
        message = (
            f"Your code has the size of the data written into it: {finding.fixed_size}. "
            "The checks were fitted to that. Take N and d from the data, and it will run on any."
        )
        notes.append(Note("hard-coded-shape", message))
    return marks._replace(notes=(*notes, *marks.notes))


def _missing(marks: Marks, goal: Goal, reason: str) -> Marks:
    first, *others = marks.checks
    returns = ", ".join(goal.cues.returns)
    wrapper = (
        f"def {_signature(goal)}:\n"
        f"    {returns} = ...  # call your own code here\n"
        f"    return {returns}"
    )
    feedback = Feedback(
        reason or first.feedback.message,
        wrapper=wrapper,
        hint="If you have written it in another form, add a function that calls it.",
        excerpt=None if reason else first.feedback.excerpt,
    )
    checks = [CheckResult(first.id, first.title, Status.MISSING, 0, first.max_score, feedback)]
    checks += [
        CheckResult(c.id, c.title, Status.SKIPPED, 0, c.max_score, cause=first.id) for c in others
    ]
    return Marks(tuple(checks))


def _search(search: Search, files: dict[str, bytes], sandbox: Sandbox) -> Finding:
    with sandbox.session(files, search) as session:
        (reply,) = session.run([Call((), (0,), _SEARCH_SECONDS)])
    try:
        finding = msgspec.msgpack.decode(bytes(reply.values[0]), type=Finding)
    except (IndexError, TypeError, ValueError, msgspec.DecodeError):
        cause = reply.fault.message if reply.fault else ""
        return Finding(None, f"The grader could not work out how to call your code. {cause}")
    shows_nothing = finding.unexposed >= set(search.goal.cues.returns)
    return Finding(None, "") if shows_nothing else finding


def _goal(task: Task) -> Goal | None:
    folder = task.problem.folder
    if not (file := folder / "foreign.toml").is_file():
        return None
    cues = msgspec.convert(tomllib.loads(file.read_text("utf-8")), Cues)
    shape = (len(task.data.y), task.data.X.shape[1]) if task.data else None
    return Goal(*_starter(folder), cues, task.settings.get("patience"), shape)


def _starter(folder: Path) -> tuple[str, tuple[str, ...]]:
    name, parameters = re.findall(r"def (\w+)\((.*)\)", (folder / "starter.py").read_text("utf-8"))[
        0
    ]
    return name, tuple(parameters.split(", "))


def _written_for_others(task: Task, code: str) -> list[str]:
    folders = (file.parent for file in task.problem.folder.parent.glob("*/starter.py"))
    starters = [_starter(folder) for folder in folders if folder != task.problem.folder]
    return [name for name, parameters in starters if _has_signature(code, name, parameters)]


def _has_signature(code: str, name: str, parameters: tuple[str, ...]) -> bool:
    """With or without annotations and defaults."""
    listed = r",\s*".join(rf"{parameter}\b[^,)]*" for parameter in parameters)
    return bool(re.search(rf"def +{name} *\(\s*{listed},?\s*\)", code))


def _signature(goal: Goal) -> str:
    return f"{goal.function}({', '.join(goal.parameters)})"
