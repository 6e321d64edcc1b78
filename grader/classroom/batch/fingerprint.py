"""Everything but the submission that an automatic result depends on."""

import functools
import sys
from dataclasses import replace
from pathlib import Path

import msgspec

from grader.cache import code_fingerprint, digest
from grader.content import PROBLEMS
from grader.course.assignment import Assignment, Task
from grader.files import files_in


def own_content(assignment: Assignment) -> dict[str, bytes]:
    """The TA's problems and question banks, by path from the assignment's folder."""
    return {
        f"{folder}/{name}": content
        for folder in ("problems", "banks")
        for name, content in files_in(assignment.file.parent / folder).items()
    }


def grader_fingerprint() -> str:
    return digest(code_fingerprint(), built_in(PROBLEMS))


@functools.cache
def built_in(folder: Path) -> str:
    """A digest of a folder that comes with the grader, and so stays as it is during a command."""
    return digest(files_in(folder))


def fingerprints(assignment: Assignment) -> dict[str, str]:
    """For each problem, a digest of its rules and of the grader and libraries that apply them."""
    machinery = digest(grader_fingerprint(), _environment())
    return {id: digest(machinery, rules) for id, rules in rules_of(assignment).items()}


def rules_of(assignment: Assignment) -> dict[str, str]:
    """For each problem, a digest of all that the course has chosen for it.

    A change to one problem's settings or to a question leaves the others' digests as they were.
    """
    own = own_content(assignment)
    problems = {name: content for name, content in own.items() if name.startswith("problems/")}
    # The late policy is applied afterwards.
    choices = _described(replace(assignment, late=None, tasks=()))
    ids = [task.problem.id for task in assignment.tasks]
    return {
        task.problem.id: digest(
            choices, ids, _described(task), problems if task.problem.function else own
        )
        for task in assignment.tasks
    }


def _described(choices: Assignment | Task) -> object:
    # What a file holds matters, but not where it is.
    return msgspec.to_builtins(
        choices, enc_hook=lambda value: None if isinstance(value, Path) else digest(value)
    )


def _environment() -> list[str]:
    """The versions of Python and the libraries, which can change what a student's code does."""
    packages = (path.name for folder in sys.path for path in Path(folder).glob("*.dist-info"))
    return [sys.version, *sorted(packages)]
