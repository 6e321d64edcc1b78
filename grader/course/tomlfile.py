"""Reads a TOML file into a struct, with errors that name the line."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec

from grader.errors import InputError

if TYPE_CHECKING:
    from msgspec.inspect import Field, Type

T = TypeVar("T")

_MOST_NAMES = 25
_KINDS = {
    "array": "a list",
    "bool": "true or false",
    "date": "a date",
    "datetime": "a date and time",
    "float": "a number",
    "int": "a whole number",
    "object": "a table",
    "str": "text in quotes",
}


class TomlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._text = path.read_text(encoding="utf-8-sig")
            self.content = tomllib.loads(self._text)
        except UnicodeDecodeError as error:
            raise InputError("This is not UTF-8.", fix="Save it as UTF-8.", file=path) from error
        except tomllib.TOMLDecodeError as error:
            raise self._syntax_error(str(error)) from error

    def _syntax_error(self, message: str) -> InputError:
        cause, _, place = message.partition(" (at ")
        lines = self._text.split("\n")
        line, column = map(int, re.findall(r"\d+", place) or (len(lines), 0))
        fix = 'Write each name once, as in a = 5, b = true or c = "folder/file".'
        # A word processor's quotes, dashes and spaces look like the plain ones.
        if not (character := lines[line - 1][column - 1 : column]).isascii():
            cause = f"column {column} has a {unicodedata.name(character, 'character').lower()}"
            fix = "Type the plain ASCII one in its place, and put text in straight quotes."
        return InputError(f"This is not valid TOML: {cause}.", fix=fix, file=self.path, line=line)

    def convert(self, value: object, kind: type[T], *keys: str) -> T:
        """`value`, which stands under `keys` in the file, as a `kind`.

        A field's `Meta(description=...)` is the fix that is shown when its value is wrong.
        """
        try:
            return msgspec.convert(value, kind)
        except msgspec.ValidationError as error:
            cause, _, place = str(error).partition(" - at ")
            inner = re.findall(r"[\w-]+", place)
            field = re.search(r"(unknown|missing required) field `(.*)`", cause)
            if field is None:
                subject = f"`{'.'.join([*keys, *inner])}`" if keys or inner else "The file"
                fix = _fix(_field_at(kind, inner))
                raise self.error(
                    f"{subject} is wrong: {_plain(cause)}.", fix, *keys, *inner
                ) from None
            path = *keys, *inner, field[2]
            if field[1] == "unknown":
                known = [each.encode_name for each in _fields(_field_at(kind, inner))]
                fix = suggestion(field[2], known) if known else "Correct or remove it."
                raise self.error(f"`{field[2]}` is not known here.", fix, *path) from None
            fix = _fix(_field_at(kind, [*inner, field[2]]), otherwise="Add it.")
            raise self.error(f"`{field[2]}` is missing.", fix, *path) from None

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


def _field_at(kind: type, keys: list[str]) -> "Type | None":
    from msgspec.inspect import type_info

    found: Type | None = type_info(kind)
    for key in keys:
        found = next((field.type for field in _fields(found) if field.encode_name == key), None)
    return found


def _layers(kind: "Type | None") -> Iterator[object]:
    """The type, and those that it wraps: in an annotation, a union or a table's values."""
    yield kind
    wrapped = getattr(kind, "type", None), getattr(kind, "value_type", None)
    for inner in filter(None, (*wrapped, *getattr(kind, "types", ()))):
        yield from _layers(inner)


def _fields(kind: "Type | None") -> list["Field"]:
    return [field for layer in _layers(kind) for field in getattr(layer, "fields", ())]


def _fix(kind: "Type | None", otherwise: str = "Correct it.") -> str:
    notes = (getattr(layer, "extra_json_schema", None) or {} for layer in _layers(kind))
    return next((str(note["description"]) for note in notes if "description" in note), otherwise)


def _plain(cause: str) -> str:
    """msgspec's words, with its names for types put as TOML's users know them."""
    text = re.sub(r"`(\w+)( \| null)?`", lambda found: _KINDS.get(found[1], found[0]), cause)
    return text[0].lower() + text[1:]


def suggestion(word: str, known: Iterable[str]) -> str:
    """The fix for a name that is not one of `known`."""
    names = sorted(known)
    if near := difflib.get_close_matches(word, names, n=1):
        return f"Did you mean `{near[0]}`?"
    if len(names) > _MOST_NAMES:
        nearest = difflib.get_close_matches(word, names, n=5, cutoff=0)
        return f"The nearest of the {len(names)} names are: {', '.join(nearest)}."
    return f"Choose from: {', '.join(names)}." if names else "Remove it."
