"""What a release writes down about one exercise: cases, results and texts, and no code."""

import lzma
import math
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import Raw, Struct

from grader.errors import InputError
from grader.judge.case import Tally, Values
from grader.judge.distribution import Distribution, close
from grader.judge.form import Form
from grader.result import Boundary, Table
from grader.sandbox.calls import RNG

RIGHT = -1
"""The variation of a reading that has no mistake."""
UNNAMED = "unnamed"
"""The label of a mistake that belongs to a hidden check."""

Plan = tuple[int, int]
"""The index of a case, and its number of runs."""
Counts = dict[Tally, list[tuple[int, int]]]
"""One way to miscount: for each run, the first and last of each range of counts that it gives."""


class Listed(Distribution, kw_only=True):
    """A distribution as it is recorded: answers one by one, and any whole ranges of them."""

    ranges: list[tuple[Values, Values]] = []  # noqa: RUF012
    """The low and the high ends of each. Any answer in one counts as the first that is listed."""

    def matches(self, values: Values) -> list[Values]:
        if not self.ranges:
            return super().matches(values)
        is_allowed = any(all(map(_is_between, values, low, high)) for low, high in self.ranges)
        return list(self.chances) if is_allowed else []


def _is_between(value: float, low: float, high: float) -> bool:
    """Whether they lie in the range. Its high end counts only if infinite or the only value."""
    if low == high:
        return close((low,), (value,))
    return low <= value < high or value == high == math.inf


class Array(Struct, frozen=True):
    dtype: str
    shape: tuple[int, ...]
    content: bytes


Argument = Array | bool | int | float | None
"""None stands for the generator."""


class CaseRecord(Struct, frozen=True):
    """One case, with how to show it and every distribution on it."""

    args: dict[str, Argument]
    times: tuple[int, ...]
    unit: float
    work: float
    cpu_seconds: float
    form: Form
    table: Table
    picture: Boundary | None = None
    """The points, if an answer is a line among them."""
    steps: dict[int, Table] = {}
    """By reading."""
    distributions: dict[tuple[int, int], Raw] = {}
    """By reading and variation. Few of them are ever needed, so each is decoded when it is."""


class Variation(Struct, frozen=True):
    """One way to make a mistake, by its number in the record."""

    index: int
    learning: bool = True
    sketch: bool = False


class MistakeRecord(Struct, frozen=True):
    fields: dict[str, Any]
    """Those of a `Mistake` that are plain data."""
    variations: list[Variation]
    counts: list[Counts]


class UnusualRecord(Struct, frozen=True):
    kind: str
    plan: Plan
    rivals: list[Variation]


class Record(Struct, frozen=True):
    """A subject as plain data. Cases and readings are referred to by their positions."""

    returns: list[str]
    slips: list[str]
    most_doubts: int | None
    stand_ins: list[int]
    """For each reading, the most similar of those whose variations were recorded."""
    common: list[int]
    allowed: list[int]
    mistakes: list[MistakeRecord]
    cases: list[CaseRecord]
    opening: list[Plan]
    second_look: list[Plan]
    pool: list[int]
    gallery: list[int]
    loop: list[int]
    """The probes that show a learning loop, if the problem has any."""
    unusual: list[UnusualRecord]


def encoded(record: Record) -> bytes:
    return lzma.compress(msgspec.msgpack.encode(record), preset=2)


def read_record(path: Path) -> Record:
    try:
        return msgspec.msgpack.decode(lzma.decompress(path.read_bytes()), type=Record)
    except (OSError, lzma.LZMAError, msgspec.DecodeError):
        cause = "These recorded results are missing, damaged or from another version of the grader."
        fix = "Restore the file, and install the grader as the repository's README says."
        raise InputError(cause, fix=fix, file=path) from None


def packed(value: Any) -> Argument:
    if isinstance(value, np.ndarray):
        return Array(value.dtype.str, value.shape, value.tobytes())
    return None if value is RNG else np.asarray(value).item()


def unpacked(argument: Argument) -> Any:
    if isinstance(argument, Array):
        return np.frombuffer(argument.content, argument.dtype).reshape(argument.shape)
    return RNG if argument is None else argument
