"""Reads a TOML file into a struct, with errors that name the line."""

import difflib
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import msgspec

from grader.errors import InputError

T = TypeVar("T")


class TomlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._text = path.read_text(encoding="utf-8-sig")
            self.content = tomllib.loads(self._text)
        except UnicodeDecodeError as error:
            raise InputError("This is not UTF-8.", fix="Save it as UTF-8.", file=path) from error
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).partition(" (at ")
            line = re.search(r"\d+", place)
            raise InputError(
                f"This is not valid TOML: {cause}.",
                fix='Write each setting once, as name = 5 or name = "text", with straight quotes.',
                file=path,
                line=int(line[0]) if line else len(self._text.splitlines()),
            ) from error

    def convert(self, value: object, kind: type[T], *keys: str) -> T:
        """`value`, which stands under `keys` in the file, as a `kind`."""
        try:
            return msgspec.convert(value, kind)
        except msgspec.ValidationError as error:
            cause, _, place = str(error).partition(" - at ")
            path = [*keys, *re.findall(r"[\w-]+", place)]
            if unknown := re.search(r"unknown field `(.*)`", cause):
                cause, fix = f"`{unknown[1]}` is not known here.", "Correct or remove it."
                raise self.error(cause, fix, *path, unknown[1]) from error
            subject = f"`{'.'.join(path)}`" if path else "The file"
            raise self.error(f"{subject} is wrong: {cause}.", "Correct it.", *path) from error

    def error(self, cause: str, fix: str, *keys: str) -> InputError:
        return InputError(cause, fix=fix, file=self.path, line=self._line_of(keys))

    def _line_of(self, keys: Iterable[str]) -> int | None:
        # tomllib keeps no positions, so look for each key after the one before it.
        position = None
        for key in keys:
            pattern = re.compile(rf"""^[^#=\n]*(?<![\w-]){re.escape(key)}["']?\s*[=.\]]""", re.M)
            if found := pattern.search(self._text, position or 0):
                position = found.start()
        return None if position is None else self._text.count("\n", 0, position) + 1


def suggestion(word: str, known: Iterable[str]) -> str:
    """The fix for a name that is not one of `known`."""
    names = sorted(known)
    if near := difflib.get_close_matches(word, names, n=1):
        return f"Did you mean `{near[0]}`?"
    return f"Choose from: {', '.join(names)}." if names else "Remove it."
