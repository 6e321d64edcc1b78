"""A problem is a folder: `problem.toml`, `statement.md`, and code or questions."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

SettingValue = bool | int | float | str | list[str]


class Setting(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that an assignment may change. Its type is that of its default."""

    default: SettingValue
    help: str
    choices: tuple[str, ...] = ()
    min: float | None = None
    max: float | None = None


class ProblemFile(Struct, frozen=True, forbid_unknown_fields=True):
    """What `problem.toml` holds."""

    title: str
    function: str | None = None
    """The function to grade. A problem without one asks questions."""
    points: float = 10
    data: Literal["any", "separable", "disjunction"] | None = None
    """The kind of data file that the problem can use, if any."""
    settings: dict[str, Setting] = {}


class Problem(ProblemFile, frozen=True, kw_only=True):
    id: str
    folder: Path
