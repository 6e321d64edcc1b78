"""Settles what to run from the words of the command line."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from grader.course.assignment import Assignment, Task
from grader.errors import InputError
from grader.grading.assignments import DEFAULT, load_assignment
from grader.intake.datafile import read_dataset
from grader.intake.dataset import Dataset
from grader.questions import experiment_questions
from grader.questions.experiments import Experiment, Setup
from grader.questions.experiments.experiment import Rule
from grader.questions.experiments.running import inputs
from reference.margin import Margin, max_margin

# The functions that there is a rule for, in the order in which one is chosen from an assignment.
_RULES: dict[str | None, Rule] = {
    "pla_random": "random",
    "pla_shuffled": "shuffled",
    "pla_cyclic": "cyclic",
    "pla_repeat": "repeat",
    "pla_norms": "random",
    "pocket": "pocket",
}
_INPUT_SETTINGS = {"x0": "a number of ordinary size", "scale": "a positive number of ordinary size"}


@dataclass(frozen=True, eq=False)
class Request:
    setup: Setup
    data: Dataset
    test: Dataset | None
    margin: Margin | None
    """Of the data as the setup changes it. None if that is not separable."""
    seed: int
    assignment: str
    questions: dict[str, tuple[str, Experiment]]
    """The title and the experiment of each computed question, by id."""


def read_request(
    path: Path,
    *,
    test: Path | None,
    rows: int | None,
    assignment: str | None,
    problem: str | None,
    settings: Sequence[str],
    runs: int,
    seed: int,
) -> Request:
    keys = [text.partition("=")[0].strip() for text in settings]
    if "runs" in keys:
        raise InputError("`--set runs` is a setting for grading.", fix="Write --runs N.")
    source = assignment or DEFAULT
    course = load_assignment(
        source,
        problems=[problem] if problem else _problems_of(source),
        settings=[
            text for key, text in zip(keys, settings, strict=True) if key not in _INPUT_SETTINGS
        ],
    )
    setup = Setup(rule="random", runs=runs)
    for key, text in zip(keys, settings, strict=True):
        if key in _INPUT_SETTINGS:
            setup = _with_input(setup, key, text.partition("=")[2].strip())

    data = read_dataset(path, rows=rows)
    tested = read_dataset(test, columns=data.X.shape[1]) if test else None
    margin = max_margin(inputs(setup, data), data.y)
    task = _choose(course, prefer_pocket=margin is None or "max_updates" in keys)
    chosen = {
        key: value
        for key, value in task.settings.items()
        if key in ("sign0", "patience", "max_updates") and value != "any"
    }
    setup = msgspec.structs.replace(setup, rule=_RULES[task.problem.function], **chosen)
    return Request(setup, data, tested, margin, seed, course.title, _questions(course))


def _problems_of(source: str) -> list[str]:
    """The assignment's own, and the default rules if it has none that can be run."""
    problems = [task.problem for task in load_assignment(source).tasks]
    has_rule = any(problem.function in _RULES for problem in problems)
    return [problem.id for problem in problems] + ([] if has_rule else ["pla-random", "pocket"])


def _with_input(setup: Setup, key: str, text: str) -> Setup:
    try:
        number = float(text.replace("−", "-"))
        return msgspec.convert(msgspec.structs.asdict(setup) | {key: number}, Setup)
    except ValueError:
        fix = f"Give {_INPUT_SETTINGS[key]}, such as {key}=0.5."
        raise InputError(f"`{key}` cannot be {text!r}.", fix=fix) from None


def _choose(course: Assignment, *, prefer_pocket: bool) -> Task:
    tasks = {task.problem.function: task for task in course.tasks}
    for function in ["pocket"] * prefer_pocket + list(_RULES):
        if function in tasks:
            return tasks[function]
    raise InputError(
        "`solve` runs PLA and pocket, and none of the chosen problems is one of those.",
        fix="Choose one with --problem, such as pla-random, pla-cyclic or pocket.",
    )


def _questions(course: Assignment) -> dict[str, tuple[str, Experiment]]:
    asked = (experiment_questions(task) for task in course.tasks if task.problem.function is None)
    return {name: question for questions in asked for name, question in questions.items()}
