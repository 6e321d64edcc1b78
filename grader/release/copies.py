"""An assignment written out again, with every choice settled and all that it needs beside it."""

import tempfile
import tomllib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from grader.course.assignment import Assignment, Task
from grader.course.problem import problem_folders
from grader.errors import InputError
from grader.files import files_in
from grader.grading.assignments import check_points, load_assignment, parts_of
from grader.grading.handout import SOLUTION
from grader.grading.program import result_of
from grader.grading.statement import own_statement
from grader.intake.dataset import Dataset
from grader.questions.bank import questions_of
from grader.questions.sheets import public_bank
from grader.release.archive import Files, write_folder
from grader.release.checks import PublicChecks, public_checks
from grader.result import Status
from grader.sandbox import Sandbox

ASSIGNMENT = "assignment.toml"
# Any public seed will do that nobody would grade with. With just one, records can be cached.
_SEED = 60_221_407


@dataclass
class PublicCopy:
    """The assignment as students get it."""

    files: Files = field(default_factory=dict)
    """By path from the folder of the assignment's file."""
    data: Files = field(default_factory=dict)
    """By path from the folder above that."""
    checks: dict[str, PublicChecks] = field(default_factory=dict)
    """By the id of a problem with code."""


def staff_copy(assignment: Assignment) -> Files:
    """The whole assignment as files, with the keys, the hidden checks and the seed."""
    # A problem may import any other, so all of them go along.
    folders = problem_folders(assignment.file.parent).items()
    files = {
        f"problems/{id}/{name}": text for id, at in folders for name, text in files_in(at).items()
    }
    entries: dict[str, Any] = {}
    bank: dict[str, Any] = {}
    paths = _data_paths(assignment)
    for task in assignment.tasks:
        data = paths.get(task.data_file)
        entries[task.problem.id] = _entry(task, data) | {"hidden": task.hidden}
        if task.problem.function is None:
            bank |= questions_of(task)
    files |= {name: path.read_bytes() for path, name in paths.items() if path}
    head = _head(assignment) | {"seed": assignment.seed, "late": assignment.late}
    return files | {ASSIGNMENT: _toml(head | {"problems": entries}), "banks/all.toml": _toml(bank)}


def public_copy(assignment: Assignment, sandbox: Sandbox) -> PublicCopy:
    """Writes the students' assignment, and tries it out.

    Nothing is copied that is not named here, so what is secret is absent.
    """
    copy = PublicCopy()
    entries: dict[str, dict[str, Any]] = {}
    bank: dict[str, Any] = {}
    paths = _data_paths(assignment)
    for task in assignment.tasks:
        problem, checks = task.problem, None
        if problem.function:
            checks = copy.checks[problem.id] = public_checks(replace(task, seed=_SEED), sandbox)
            if not any(points for id, points in check_points(task).items() if id in checks.ids):
                continue
        else:
            bank |= tomllib.loads(public_bank(task))
        data = f"../{paths[task.data_file]}" if task.data_file and assignment.solve else None
        if task.data and not data and checks and checks.copied:
            data = f"data/{problem.id}.csv"
            copy.files[data] = _plain_table(task.data)
        entry = entries[problem.id] = _entry(task, data)
        if checks and checks.ids != [*parts_of(task)]:
            points = check_points(task)
            entry |= {"points": None, "points_for": {id: points[id] for id in checks.ids}}
        files = _problem_files(task, assignment) | (checks.files if checks else {})
        copy.files |= {f"problems/{problem.id}/{name}": files[name] for name in files}
    run = (id for id in entries if id not in copy.checks or copy.checks[id].share)
    if all(entries[id]["bonus"] for id in run):
        raise _nothing_public(copy, assignment)

    head = _head(assignment) | {"title": f"{assignment.title} (public checks)", "seed": _SEED}
    copy.files |= {ASSIGNMENT: _toml(head | {"problems": entries})}
    copy.files |= {"banks/public.toml": _toml(bank)} if bank else {}
    copy.data = {name: path.read_bytes() for path, name in paths.items() if path}
    _try_out(copy, assignment, sandbox)
    return copy


def _head(assignment: Assignment) -> dict[str, Any]:
    questions = (task for task in assignment.tasks if task.problem.function is None)
    return {
        "title": assignment.title,
        "handout_seed": next((task.seed for task in questions), None),
        "data_per_student": assignment.data_per_student,
        "any_interface": assignment.any_interface,
        "false_failure_rate": sum(task.risk for task in assignment.tasks),
    }


def _entry(task: Task, data: str | None) -> dict[str, Any]:
    rows = len(task.data.y) if task.data and data else None
    worth = {"points": task.points, "points_for": task.points_for or None}
    return {**worth, "bonus": task.bonus or None, "data": data, "rows": rows, **task.settings}


def _data_paths(assignment: Assignment) -> dict[Path | None, str]:
    """Where each data file goes in a copy. Questions name the file, so it keeps its name."""
    paths: dict[Path | None, str] = {}
    for task in assignment.tasks:
        if (file := task.data_file) and file not in paths:
            taken = f"data/{file.name}" in paths.values()
            paths[file] = f"data/{task.problem.id}/{file.name}" if taken else f"data/{file.name}"
    return paths


def _plain_table(data: Dataset) -> bytes:
    """The data as CSV. It has a header, since finding the labels may else take the algorithms."""
    header = [*(f"x{n}" for n in range(1, data.X.shape[1] + 1)), "label"]
    rows = ([*x, label] for x, label in zip(data.X.tolist(), data.y.tolist(), strict=True))
    return "".join(f"{','.join(map(str, row))}\n" for row in (header, *rows)).encode()


def _problem_files(task: Task, assignment: Assignment) -> Files:
    """The problem's settings and statement, written anew so that no staff comment goes along."""
    fields = msgspec.structs.asdict(task.problem) | {"id": None, "folder": None}
    # Whether data is separable is settled by now, and finding it out takes the algorithms.
    if task.problem.data and not assignment.solve:
        fields["data"] = "any"
    fields["settings"] = {
        key: msgspec.structs.replace(setting, default=task.settings[key])
        for key, setting in task.problem.settings.items()
    }
    statement = f"{{% raw %}}{own_statement(task)}{{% endraw %}}\n"
    return {"problem.toml": _toml(fields), "statement.md": statement.encode()}


def _toml(value: dict[str, Any]) -> bytes:
    def present(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {key: present(item) for key, item in value.items() if item is not None}

    return msgspec.toml.encode(present(msgspec.to_builtins(value)))


def _nothing_public(copy: PublicCopy, assignment: Assignment) -> InputError:
    needs = (need for checks in copy.checks.values() for need in checks.withheld.values())
    reason = next((f"is hidden or needs {need}" for need in needs), "is hidden")
    cause = f"Students would have nothing to run: each check with points {reason}."
    fix = "Add a check that students may read, such as one with a worked example."
    return InputError(cause, fix=fix, file=assignment.file)


def _try_out(copy: PublicCopy, assignment: Assignment, sandbox: Sandbox) -> None:
    """What is left of each `checks.py` must hold the public checks alone, and still work."""
    with tempfile.TemporaryDirectory() as root:
        home = Path(root, "public")
        write_folder(home, copy.files)
        write_folder(home.parent, copy.data)
        for whole in assignment.tasks:
            checks = copy.checks.get(whole.problem.id)
            if not (checks and checks.share):
                continue
            try:
                (cut,) = load_assignment(home / ASSIGNMENT, problems=[whole.problem.id]).tasks
                trouble = _trouble(cut, whole, checks, sandbox)
            except InputError as error:
                trouble = error.cause
            if trouble:
                raise InputError(
                    f"The public checks do not work without the rest. {trouble}",
                    fix="Give each check its own function, and spell out the files that it reads.",
                    file=whole.problem.folder / "checks.py",
                )


def _trouble(cut: Task, whole: Task, checks: PublicChecks, sandbox: Sandbox) -> str | None:
    if [*parts_of(cut)] != checks.ids:
        return "They are defined together with a hidden one."
    solution = whole.problem.folder / SOLUTION
    if not solution.is_file():
        return None
    code = solution.read_bytes()
    run = (c for c in result_of(code, cut, sandbox).checks if c.id not in checks.withheld)
    failed = [check for check in run if check.status is not Status.PASSED]
    # The solution may be written for other settings, and then it fails the whole checks too.
    before = result_of(code, replace(whole, seed=cut.seed), sandbox).checks if failed else ()
    passed = {check.id for check in before if check.status is Status.PASSED}
    for check in (check for check in failed if check.id in passed):
        said = f"{check.feedback.message} {check.feedback.got}".strip()
        return f"{SOLUTION} no longer passes `{check.id}`: {said}"
    return None
