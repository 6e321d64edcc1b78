"""Reads a TOML file into a struct, with errors that name the line."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec

from grader.errors import InputError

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
    """A TOML file's content, which can say on which line a value is wrong."""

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
        # Before Python 3.14, tomllib gives the position only in its message.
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
        """Converts `value`, which stands under `keys` in the file, to a `kind`.

        A field's `Meta(description=...)` is the fix that is shown when its value is wrong.
        """
        try:
            return msgspec.convert(value, kind)
        except msgspec.ValidationError as error:
            raise self._value_error(value, kind, keys, str(error), "Correct it.") from None

    def _value_error(
        self, value: object, kind: Any, keys: tuple[str, ...], cause: str, fix: str
    ) -> InputError:
        """Finds the innermost part of `value` that does not fit `kind`, and says what is wrong."""
        fix, kind = _described(kind) or fix, _bare(kind)
        parts: list[tuple[Any, Any, tuple[str, ...]]] = []
        missing = []
        if isinstance(value, dict) and hasattr(kind, "__struct_config__"):
            fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
            config = kind.__struct_config__
            unknown = [key for key in value if key not in (*fields, config.tag_field)]
            if unknown and config.forbid_unknown_fields:
                cause = f"`{unknown[0]}` is not known here."
                return self.error(cause, suggestion(unknown[0], fields), *keys, unknown[0])
            parts = [(value[key], fields[key].type, (*keys, key)) for key in value if key in fields]
            missing = [
                field for key, field in fields.items() if field.required and key not in value
            ]
        elif isinstance(value, dict) and get_origin(kind) is dict:
            parts = [(part, get_args(kind)[1], (*keys, key)) for key, part in value.items()]
        for part, part_kind, path in parts:
            try:
                msgspec.convert(part, part_kind)
            except msgspec.ValidationError as error:
                return self._value_error(part, part_kind, path, str(error), fix)
        if missing:
            name, fix = missing[0].encode_name, _described(missing[0].type) or "Add it."
            return self.error(f"`{name}` is missing.", fix, *keys)
        subject = f"`{'.'.join(keys)}`" if keys else "The file"
        return self.error(f"{subject} is wrong: {_plain(cause)}.", fix, *keys)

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


def _bare(kind: Any) -> Any:
    """The type without its annotations, and without the choice of None."""
    inner = get_args(kind)
    if get_origin(kind) is Annotated or inner[1:] == (type(None),):
        return _bare(inner[0])
    return kind


def _described(kind: Any) -> str | None:
    """The description in the type's `Meta`, if it has one."""
    if isinstance(kind, msgspec.Meta):
        return kind.description
    return next(filter(None, map(_described, get_args(kind))), None)


def _plain(cause: str) -> str:
    """msgspec's words, with its names for types put as TOML's users know them."""
    text = re.sub(r"`(\w+)( \| null)?`", lambda found: _KINDS.get(found[1], found[0]), cause)
    return text[0].lower() + text[1:].partition(" - at ")[0]


def suggestion(word: str, known: Iterable[str]) -> str:
    """The fix for a name that is not one of `known`."""
    names = sorted(known)
    if 1 < len(begun := [name for name in names if name.startswith(word)]) <= _MOST_NAMES:
        return f"Choose from: {', '.join(begun)}."
    if near := difflib.get_close_matches(word, names, n=1):
        return f"Did you mean `{near[0]}`?"
    if len(names) > _MOST_NAMES:
        nearest = difflib.get_close_matches(word, names, n=5, cutoff=0)
        return f"The nearest of the {len(names)} names are: {', '.join(nearest)}."
    return f"Choose from: {', '.join(names)}." if names else "Remove it."
