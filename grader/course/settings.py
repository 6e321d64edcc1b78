"""The settings of a problem, and their values as people type them."""

import math
import unicodedata
from typing import Any

import msgspec
from msgspec import Struct

SettingValue = bool | int | float | str | list[str]


class Setting(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that an assignment may change. Its type is that of its default."""

    default: SettingValue
    help: str
    choices: tuple[str, ...] = ()
    min: float = -math.inf
    max: float = math.inf

    def read(self, given: object) -> SettingValue | None:
        """Converts a value from a file or the command line. None if it is not allowed."""
        if self.choices:
            return next((c for c in self.choices if _plain(c) == _plain(given)), None)
        if isinstance(self.default, list) and isinstance(given, str):
            given = given.replace(",", " ").split()
        kind: Any = list[str] if isinstance(self.default, list) else type(self.default)
        try:
            value: SettingValue = msgspec.convert(given, kind, strict=False)
        except msgspec.ValidationError:
            return None
        in_range = not isinstance(value, int | float) or self.min <= value <= self.max
        return value if in_range else None

    @property
    def allowed(self) -> str:
        if self.choices:
            return f"one of {', '.join(self.choices)}"
        kinds = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}
        low = f" from {self.min:g}" if math.isfinite(self.min) else ""
        high = f" up to {self.max:g}" if math.isfinite(self.max) else ""
        return kinds.get(type(self.default), "a list of names") + low + high


def _plain(value: object) -> str:
    text = unicodedata.normalize("NFKC", str(value)).replace("−", "-")
    return text.strip().removeprefix("+").casefold()
