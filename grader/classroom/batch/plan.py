"""Settles what a run of `grade` works with: what it was given, over what the folder remembers."""

import re
import secrets
import shlex
from collections.abc import Collection
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.cache import code_fingerprint
from grader.classroom.batch.fingerprint import rules_of
from grader.classroom.batch.folder import Disclosure, ResultsFolder, Run
from grader.classroom.batch.setup import Inputs, Options, Setup, absolute, is_own
from grader.content import SAMPLE_CLASS
from grader.course.assignment import Assignment
from grader.course.presets import built_in_assignments
from grader.course.tomlfile import TomlFile, suggestion
from grader.errors import InputError
from grader.grading.assignments import DEFAULT, load_assignment, parts_of
from grader.intake.classes import Class, read_download


class Request(Struct, frozen=True):
    """What the command line gave. None and empty mean: as before."""

    path: Path | None = None
    assignment: str | None = None
    problems: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    data: Path | None = None
    rows: int | None = None
    seed: int | None = None
    roster: Path | None = None
    layout: str | None = None
    release_keys: bool | None = None
    release_hidden: bool | None = None
    forget: Collection[str] = ()
    same_assignment: bool = False
    is_demo: bool = False
    """Starts afresh, with the public seed so that everyone sees the same."""


class Plan(Struct, frozen=True):
    assignment: Assignment
    setup: Setup
    inputs: Inputs
    release: Disclosure
    again: frozenset[str]
    """The problems to grade again even where nothing has changed."""
    download: Class | None
    source: str
    """The download's path."""


def make_plan(request: Request, folder: ResultsFolder) -> Plan:
    """Loads the assignment and the download. It writes nothing, so a refusal changes nothing."""
    last, inputs = folder.last_run(), folder.inputs()
    if request.is_demo and last:
        if last.uploads and {u.source for u in last.uploads.entries} - {str(SAMPLE_CLASS), ""}:
            fix = "Choose another folder with --out."
            raise InputError("These are the results of a real class.", fix=fix, file=folder.path)
        last = None
    earlier = inputs.relocated(_remembered(last, request, folder))
    setup = _with_choices(earlier.forgetting(request.forget), request)
    setup = _with_problems(setup, request, inputs, is_first=not last)
    try:
        assignment = inputs.load(setup)
    except InputError as error:
        if last and not error.file and (earlier.options != Options() or earlier.own_options):
            error.fix += " To drop an earlier run's option, add --forget set or --forget data."
        raise
    if not assignment.has_seed:
        setup = replace(setup, secret_seed=secrets.randbits(62) + 1)
        assignment = inputs.load(setup)
    if last and not request.same_assignment:
        same_file = setup.assignment == earlier.assignment
        if not _is_the_same(last, assignment, same_file=same_file):
            raise _another_assignment(last, assignment, folder)
    ids = [task.problem.id for task in assignment.tasks]
    for problem in set(request.problems).difference(ids):
        cause = f"`{problem}` is not a problem of {assignment.title}."
        raise InputError(cause, fix=suggestion(problem, ids))
    before = last.release if last else Disclosure()
    release = Disclosure(
        before.keys if request.release_keys is None else request.release_keys,
        before.hidden if request.release_hidden is None else request.release_hidden,
    )
    download, source = None, absolute(request.path or "")
    if request.path:
        roster, layout = inputs.find(setup.roster), setup.layouts.get(source)
        download = read_download(request.path, roster=roster, layout=layout)
    again = frozenset(request.problems if last else ())
    return Plan(assignment, setup, inputs, release, again, download, source)


def require_up_to_date(folder: ResultsFolder, run: Run, *, whole: bool) -> None:
    """Refuses results that grading again would change: the assignment has been edited since.

    With `whole`, it also refuses those for only some problems of the course's own assignment.
    """
    if run.setup is None:
        return
    inputs = folder.inputs()
    setup = inputs.relocated(run.setup)
    regrade = shlex.join(["grader", "grade", "--out", str(folder.path)])
    if whole and setup.problems and is_own(setup.assignment):
        cause = f"Only {', '.join(setup.problems)} of this assignment has been graded."
        fix = f"For the rest, run: {regrade} --assignment {shlex.quote(setup.assignment)}"
        raise InputError(cause, fix=fix, file=folder.path)
    try:
        now = inputs.load(setup)
    except InputError:
        return
    # Another version of the grader may describe the same rules in other words.
    is_edited = run.grader == code_fingerprint() and rules_of(now) != run.rules
    if (is_edited or now.late != run.late) and _is_the_same(run, now, same_file=True):
        cause = "The assignment has been edited since these results were graded."
        raise InputError(cause, fix=f"First run: {regrade}", file=folder.path)


def contents_of(assignment: Assignment) -> tuple[str, ...]:
    """The ids of its problems and questions."""
    asking = (task for task in assignment.tasks if not task.problem.function)
    questions = (f"{task.problem.id}/{id}" for task in asking for id in parts_of(task))
    return *(task.problem.id for task in assignment.tasks), *questions


def _remembered(last: Run | None, request: Request, folder: ResultsFolder) -> Setup:
    if last is None:
        return Setup(secret_seed=0 if request.is_demo else None)
    if last.setup:
        return last.setup
    # The first version kept only a title and the results, and its default seed was 0.
    graded = next(filter(None, (folder.graded_if_any(each.id) for each in last.students)), None)
    problems = tuple(problem.id for problem in graded.result.problems) if graded else ()
    if request.assignment:
        return Setup("", problems, secret_seed=0)
    if TomlFile(built_in_assignments()[DEFAULT]).content["title"] == last.title:
        return Setup(DEFAULT, problems, secret_seed=0)
    cause = f'An older grader made these results, and did not note where "{last.title}" is.'
    fix = "Give --assignment this once, with any --roster, --data, --set or --seed that you used."
    raise InputError(cause, fix=fix, file=folder.path)


def _with_choices(setup: Setup, request: Request) -> Setup:
    """Adds the options that hold for the whole folder."""
    # A file that is named now must exist, whatever copy there is of it.
    for path in request.roster, request.data:
        if path and not path.exists():
            raise InputError("There is no such file.", fix="Check the path.", file=path)
    if request.assignment:
        source = request.assignment
        if source not in built_in_assignments():
            if not Path(source).is_file():
                load_assignment(source)  # It raises, and suggests a name.
            source = absolute(source)
        # Without --problem, --assignment asks for the whole of it.
        problems = setup.problems if request.problems else ()
        setup = replace(setup, assignment=source, problems=problems)
    if request.roster:
        setup = replace(setup, roster=absolute(request.roster))
    if request.path and request.layout:
        setup = replace(setup, layouts=setup.layouts | {absolute(request.path): request.layout})
    if request.seed is not None:
        setup = replace(setup, seed=request.seed)
    return setup


def _with_problems(setup: Setup, request: Request, inputs: Inputs, *, is_first: bool) -> Setup:
    """Adds the problems that the folder now covers, and the options that were given for them."""
    if is_first or setup.problems:
        setup = replace(setup, problems=tuple(dict.fromkeys([*setup.problems, *request.problems])))
    is_for_all = is_first or set(request.problems) == set(setup.problems)
    if setup.problems and (is_own(setup.assignment) or not is_first):
        whole = inputs.load(Setup(setup.assignment, seed=0))
        if {task.problem.id for task in whole.tasks} == set(setup.problems):
            setup = replace(setup, problems=())
    given = Options(
        request.settings, absolute(request.data) if request.data else None, request.rows
    )
    return setup.with_options(given, () if is_for_all else request.problems)


def _is_the_same(last: Run, assignment: Assignment, *, same_file: bool) -> bool:
    """Whether this is the folder's assignment, perhaps edited, and not next week's."""
    same_title = last.title == assignment.title
    if not last.contents:
        return same_title
    old, new = set(last.contents), set(contents_of(assignment))
    is_alike = 2 * len(old & new) >= len(old | new) or old <= new
    if same_title:
        return bool(old & new) if same_file else is_alike
    same_number = re.findall(r"\d+", last.title) == re.findall(r"\d+", assignment.title)
    return same_file and is_alike and same_number


def _another_assignment(last: Run, assignment: Assignment, folder: ResultsFolder) -> InputError:
    other = "one with other problems" if last.title == assignment.title else f'"{assignment.title}"'
    return InputError(
        f'These results were made for "{last.title}", and this is another assignment, {other}.',
        fix="Give each assignment its own --out folder. "
        "If it is the same one, edited, add --same-assignment.",
        file=folder.path,
    )
