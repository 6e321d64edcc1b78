"""Gives an assignment a secret seed, so that students cannot make the data it is graded on."""

import secrets
from pathlib import Path

from grader.content import PROBLEMS
from grader.course.tomlfile import TomlFile
from grader.errors import InputError
from grader.files import write_atomically


def new_seed() -> int:
    return secrets.randbits(62) + 1


def add_secret_seed(file: Path, folder: Path) -> Path:
    """The file to grade with: `file`, or for a built-in one a copy beside the handout `folder`."""
    original = TomlFile(file)
    if "seed" in original.content:
        cause = "0 is everyone's default seed, so students could see the graded data."
        fix = "Remove that seed, and a secret one is chosen."
        if original.content["seed"]:
            raise InputError(cause, fix="Leave out --seed 0.")
        raise original.error(cause, fix, "seed")
    if file.is_relative_to(PROBLEMS):
        file = folder.resolve().with_name(f"{folder.resolve().name}-staff.toml")
        if file.exists():
            _require_copy(TomlFile(file), original)
            return file
    text = original.path.read_bytes().decode("utf-8-sig")
    end = "\r\n" if "\r\n" in text else "\n"
    line = f"seed = {new_seed()}  # Secret: the graded data comes from it.{end}"
    write_atomically(file.resolve(), line + text)
    return file


def _require_copy(copy: TomlFile, original: TomlFile) -> None:
    """Raises unless `copy` is an earlier release's copy of `original`, whose seed is kept."""
    seed = copy.content.get("seed")
    if not seed or copy.content != original.content | {"seed": seed}:
        cause = "The staff's copy of the assignment would go here, and this file is another."
        raise InputError(cause, fix="Move it, or release it with --assignment.", file=copy.path)
