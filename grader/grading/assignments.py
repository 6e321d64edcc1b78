"""Settles an assignment from its file and the choices of the command line."""

import zoneinfo
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta, Struct, field, structs

from grader.content import PROBLEMS
from grader.course.assignment import FALSE_FAILURE_RATE, Assignment, LatePolicy, Task
from grader.course.overrides import with_data, with_setting
from grader.course.points import share_points
from grader.course.presets import Extension, built_in_assignments, extended
from grader.course.problem import Points, Problem, problem_folders, read_problem
from grader.course.tomlfile import TomlFile, suggestion
from grader.errors import InputError

if TYPE_CHECKING:
    from grader.judge.checks.definition import Check
    from grader.questions.question import Question

DEFAULT = "foundations"
_PROBLEMS_FIX = "Give each problem a heading of its own, such as [problems.pocket]."
_POINTS_FIX = "Write it as { tie = 2, count = 0.5 }."
Ids = Annotated[tuple[str, ...], Meta(description='Write it as ["task-lottery"].')]
Seed = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class AssignmentFile(Extension, frozen=True, kw_only=True, forbid_unknown_fields=True):
    problems: Annotated[dict[str, dict[str, Any]], Meta(min_length=1, description=_PROBLEMS_FIX)]
    title: str = ""
    description: str = ""
    seed: Seed | None = None
    handout_seed: Seed = 0
    settings: dict[str, Any] = field(default_factory=dict)
    late: LatePolicy | None = None
    data_per_student: bool = False
    any_interface: bool = False
    solve: bool = False
    false_failure_rate: Annotated[float, Meta(gt=0, lt=1)] = FALSE_FAILURE_RATE


class ProblemTable(Struct, frozen=True):
    """What a problem's table holds besides settings."""

    points: Points | None = None
    data: str | None = None
    rows: Annotated[int, Meta(ge=1)] | None = None
    hidden: Annotated[tuple[str, ...], Meta(description='Write it as ["tie"].')] = ()
    bonus: bool = False
    points_for: Annotated[
        dict[str, Annotated[float, Meta(ge=0, le=1e6)]], Meta(description=_POINTS_FIX)
    ] = {}
    add_questions: Ids = ()
    drop_questions: Ids = ()


def load_assignment(
    source: str | Path = DEFAULT,
    *,
    problems: Sequence[str] = (),
    settings: Sequence[str] = (),
    data: Path | None = None,
    rows: int | None = None,
    seed: int | None = None,
) -> Assignment:
    """Reads an assignment, and applies the command line's choices.

    `source` is a built-in name or a file. Each of `settings` reads KEY=VALUE.
    """
    file = TomlFile(_locate(source))
    for key in (key for key in ProblemTable.__struct_fields__ if key in file.content):
        raise file.error(f"`{key}` belongs to one problem.", "Move it under its heading.", key)
    content, preset = extended(file)
    spec = file.convert(content, AssignmentFile)
    if spec.late:
        _validate_deadline(spec.late, file)
    known = problem_folders(file.path.parent)
    for name in (name for name in [*spec.problems, *problems] if name not in known):
        cause, fix = f"There is no problem `{name}`.", suggestion(name, known)
        in_file = name in spec.problems
        fix += "" if in_file else " For a problem of your own, give --assignment."
        raise file.error(cause, fix, "problems", name) if in_file else InputError(cause, fix=fix)

    chosen = list(dict.fromkeys(problems or spec.problems))
    read = {name: read_problem(known[name]) for name in {*spec.problems, *chosen}}
    shared = {key for name in spec.problems for key in read[name].settings}
    for key in file.content.get("settings", {}).keys() - shared:
        cause = f"None of the problems has a setting `{key}`."
        raise file.error(cause, _instead_of(key, shared), "settings", key)

    if all(table.get("bonus") is True for table in spec.problems.values()):
        cause = "Every problem is a bonus, so the assignment is worth nothing."
        raise file.error(cause, "Make at least one of them count.", "problems", "bonus")

    risk = spec.false_failure_rate / len(read)
    spec = spec if seed is None else structs.replace(spec, seed=seed)
    tasks = [replace(_task(read[name], spec, file, rows), risk=risk) for name in chosen]
    for setting in settings:
        tasks = with_setting(tasks, setting)
    if data is not None:
        tasks = with_data(tasks, data, rows)
    elif rows and not any(task.data for task in tasks):
        raise InputError("--rows cuts a data file, and none is given.", fix="Add --data FILE.")
    for task in tasks:
        _validate(task, file)
    tasks = [_with_settled_points(task, file) for task in tasks]
    return Assignment(
        title=spec.title or file.path.stem,
        description=spec.description,
        file=file.path,
        tasks=tuple(tasks),
        preset=preset,
        late=spec.late,
        seed=spec.seed or 0,
        has_seed=spec.seed is not None,
        data_per_student=spec.data_per_student,
        any_interface=spec.any_interface,
        solve=spec.solve,
    )


def _locate(source: str | Path) -> Path:
    built_in = PROBLEMS / "assignments" / f"{source}.toml"
    if built_in.stem == source and built_in.is_file():
        return built_in
    if Path(source).is_file():
        return Path(source)
    cause = f"`{source}` is neither a built-in assignment nor a file."
    raise InputError(cause, fix=suggestion(str(source), built_in_assignments()))


def _validate_deadline(late: LatePolicy, file: TomlFile) -> None:
    written = late.deadline
    try:
        zone = late.zone
    except (KeyError, ValueError, OSError):
        fix = suggestion(str(late.time_zone), zoneinfo.available_timezones())
        cause = f"There is no time zone `{late.time_zone}`."
        raise file.error(cause, fix, "late", "time_zone") from None
    if zone is None:
        fix = 'Add a line such as time_zone = "Asia/Taipei".'
        raise file.error("`deadline` has no time zone.", fix, "late", "deadline")
    if written.tzinfo and written.utcoffset() != written.astimezone(zone).utcoffset():
        cause = f"The offset of `deadline` is not that of {late.time_zone} on that day."
        raise file.error(cause, "Write the local time without an offset.", "late", "deadline")


def _task(problem: Problem, spec: AssignmentFile, file: TomlFile, rows: int | None) -> Task:
    table = spec.problems.get(problem.id, {})
    entry = file.convert(table, ProblemTable, "problems", problem.id)
    names = [*ProblemTable.__struct_fields__, *problem.settings]
    for key in table.keys() - names:
        cause = f"`{problem.id}` has no setting `{key}`."
        raise file.error(cause, _instead_of(key, names), "problems", problem.id, key)

    values = {}
    for key, setting in problem.settings.items():
        given = table.get(key, spec.settings.get(key, setting.default))
        values[key] = setting.read(given)
        if values[key] is None:
            place = ("problems", problem.id) if key in table else ("settings",)
            cause = f"`{key}` cannot be {given!r}."
            raise file.error(cause, f"Give {setting.allowed}.", *place, key)

    if entry.add_questions or entry.drop_questions:
        values["questions"] = _changed_questions(values.get("questions"), entry, problem, file)

    home = file.path.parent
    # Answers are marked on the data that was handed out, whatever seed the code is graded with.
    seed = (spec.seed or 0) if problem.function else spec.handout_seed
    task = Task(
        problem,
        max(round(entry.points or problem.points, 2), 0.01),
        values,
        seed,
        home,
        hidden=entry.hidden,
        bonus=entry.bonus,
        points_for={name: round(points, 2) for name, points in entry.points_for.items()},
    )
    if entry.data is None:
        if entry.rows:
            cause, fix = "`rows` cuts a data file, and none is given.", 'Add data = "FILE".'
            raise file.error(cause, fix, "problems", problem.id, "rows")
        return task
    if not (home / entry.data).is_file():
        cause, fix = f"There is no file {home / entry.data}.", "Give its path from this folder."
        raise file.error(cause, fix, "problems", problem.id, "data")
    return with_data([task], home / entry.data, rows or entry.rows)[0]


def _changed_questions(
    asked: object, entry: ProblemTable, problem: Problem, file: TomlFile
) -> list[str]:
    if not isinstance(asked, list):
        key = "add_questions" if entry.add_questions else "drop_questions"
        cause, fix = f"`{problem.id}` asks no questions.", "Move this under [problems.concepts]."
        raise file.error(cause, fix, "problems", problem.id, key)
    for name in (name for name in entry.drop_questions if name not in asked):
        cause, fix = f"`{problem.id}` has no question `{name}` to drop.", suggestion(name, asked)
        raise file.error(cause, fix, "problems", problem.id, "drop_questions")
    return [*(name for name in asked if name not in entry.drop_questions), *entry.add_questions]


def _instead_of(key: str, known: Iterable[str]) -> str:
    if key in AssignmentFile.__struct_fields__:
        return "It belongs to the whole assignment, so move it above the first [heading]."
    return suggestion(key, known)


def parts_of(task: Task) -> "Mapping[str, Check | Question]":
    """The task's checks or questions, by id."""
    if task.problem.function is None:
        from grader.questions.bank import questions_of

        return questions_of(task)
    from grader.judge.checks.definition import checks_in

    return {check.id: check for check in checks_in(task.problem.folder)}


def check_points(task: Task) -> dict[str, float]:
    """By id, the points of the task's checks or questions."""
    return share_points(task, {name: part.weight for name, part in parts_of(task).items()})


def _written_for(task: Task, file: TomlFile) -> dict[str, Any]:
    """The problem's table in the course's own file, without what a preset adds."""
    return dict(file.content.get("problems", {}).get(task.problem.id, {}))


def _validate(task: Task, file: TomlFile) -> None:
    """Finds a mistake in a problem's content now, and not once for every student."""
    table, place = _written_for(task, file), ("problems", task.problem.id)
    listed = (file.content.get("settings", {}) | table).get("questions", [])
    try:
        ids = parts_of(task)
    except InputError as error:
        if not error.file and "add_questions" in table:
            raise file.error(error.cause, error.fix, *place, "add_questions") from None
        if error.file or task.settings.get("questions") != listed:
            raise
        place_of_list = place if "questions" in table else ("settings",)
        raise file.error(error.cause, error.fix, *place_of_list, "questions") from None
    for key in "hidden", "points_for":
        for name in (name for name in table.get(key, ()) if name not in ids):
            cause = f"`{task.problem.id}` has no check `{name}`."
            raise file.error(cause, suggestion(name, ids), *place, key)


def _with_settled_points(task: Task, file: TomlFile) -> Task:
    """The task, with `points` that its checks or questions add up to."""
    if not task.points_for:
        return task
    parts = parts_of(task)
    given = {name: points for name, points in task.points_for.items() if name in parts}
    total = round(sum(given.values()), 2)
    others = [name for name, part in parts.items() if part.weight and name not in given]
    cause = f"`points_for` comes to {total:g}, and `{task.problem.id}` is worth {task.points:g}"
    if others and total >= task.points:
        cause += f", which leaves nothing for `{others[0]}`."
        fix = "Raise `points`, or name each of the others too."
    elif not others and not total:
        cause, fix = f"`points_for` gives `{task.problem.id}` no points.", "Drop the problem."
    elif not others and total != task.points and "points" in _written_for(task, file):
        cause, fix = f"{cause}.", "Make them agree, or leave out `points`."
    else:
        return replace(task, points=task.points if others else total, points_for=given)
    raise file.error(cause, fix, "problems", task.problem.id, "points_for")
