"""Finds and reads question banks: TOML files with a table for each question."""

import functools
import re
from pathlib import Path
from typing import get_args

from grader.cache import cached
from grader.content import PROBLEMS
from grader.course.assignment import Task
from grader.course.tomlfile import TomlFile, suggestion
from grader.errors import InputError
from grader.questions.axes import Axes
from grader.questions.choice import Choice, Choices
from grader.questions.figure import Figure
from grader.questions.formula import Formula
from grader.questions.number import Number
from grader.questions.question import Question, require
from grader.questions.suitability import Suitability
from grader.questions.words import squash
from grader.questions.written import Written

Kind = Axes | Choice | Choices | Figure | Formula | Number | Suitability | Written
_KINDS: dict[str, type[Kind]] = {kind.__name__.lower(): kind for kind in get_args(Kind)}


# Kept for each task, since a class asks for the same questions once for each student.
@functools.lru_cache(maxsize=16)
def questions_of(task: Task) -> dict[str, Question]:
    """The questions that the task asks, in order, by id."""
    ids = task.settings.get("questions")
    if not ids or not isinstance(ids, list):
        raise InputError(
            f"The problem {task.problem.id} has no function to grade and no questions to ask.",
            fix="List question ids in its setting `questions`.",
        )
    known = known_questions(task)
    for position, name in enumerate(ids):
        if name not in known:
            raise InputError(f"No bank has a question `{name}`.", fix=suggestion(name, known))
        # Answers are matched to ids without regard to hyphens.
        if squash(name) in map(squash, ids[:position]):
            raise InputError(f"The question `{name}` is asked twice.", fix="List it once.")
    return {name: known[name] for name in ids}


def known_questions(task: Task) -> dict[str, Question]:
    """Every question in reach of the task. A course's own replaces a built-in one of its id."""
    own = task.problem.folder.parent, task.home / "problems", task.home
    known: dict[str, Question] = {}
    for folder in dict.fromkeys([PROBLEMS, *own]):
        known |= _read_folder(folder / "banks")
    return known


def _read_folder(folder: Path) -> dict[str, Kind]:
    questions: dict[str, Kind] = {}
    # A Mac leaves a "._name.toml" beside each file that it copies.
    for path in sorted(folder.glob("[!.]*.toml")):
        bank = cached(("bank", path.read_bytes()), functools.partial(_parse, path), dict[str, Kind])
        for name in sorted(bank.keys() & questions.keys()):
            cause = f"Another bank in this folder also has a question called `{name}`."
            raise TomlFile(path).error(cause, "Rename one of them.", name)
        questions |= bank
    return questions


def _parse(path: Path) -> dict[str, Kind]:
    file = TomlFile(path)
    bank: dict[str, Kind] = {}
    for name, table in file.content.items():
        try:
            require(re.fullmatch(r"\w[\w-]*", name), "an id has only letters, digits and hyphens")
            require(
                isinstance(table, dict) and str(table.get("kind")) in _KINDS,
                f"`kind` must be one of {', '.join(_KINDS)}",
            )
            bank[name] = file.convert(table, _KINDS[table["kind"]], name)
            bank[name].validate()
        except ValueError as error:
            cause = f"In the question `{name}`, {str(error).rstrip('.')}."
            raise file.error(cause, "Correct it.", name) from None
    return bank
