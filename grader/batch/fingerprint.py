"""Everything but the submission that an automatic result depends on."""

import sys
from dataclasses import replace
from pathlib import Path

import msgspec

from grader.cache import code_fingerprint, digest
from grader.content import PROBLEMS
from grader.course.assignment import Assignment


def files_in(folder: Path) -> dict[str, bytes]:
    """By relative path, without hidden files and Python's own caches."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and "/." not in f"/{name}" and "__pycache__" not in name
    }


def own_content(assignment: Assignment) -> dict[str, bytes]:
    """The TA's problems and question banks, by path from the assignment's folder."""
    return {
        f"{folder}/{name}": content
        for folder in ("problems", "banks")
        for name, content in files_in(assignment.file.parent / folder).items()
    }


def grader_fingerprint() -> str:
    return digest(code_fingerprint(), files_in(PROBLEMS))


def fingerprint(assignment: Assignment) -> str:
    # The late policy is applied afterwards, and what a file holds matters but not where it is.
    choices = msgspec.to_builtins(
        replace(assignment, late=None),
        enc_hook=lambda value: None if isinstance(value, Path) else digest(value),
    )
    return digest(grader_fingerprint(), own_content(assignment), choices, _environment())


def _environment() -> list[str]:
    """Installing a library, or another version of it, can change what a student's code does."""
    packages = (path.name for folder in sys.path for path in Path(folder).glob("*.dist-info"))
    return [sys.version, *sorted(packages)]
