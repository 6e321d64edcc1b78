"""The form of a function's result on one case: how to read it, and how to show it."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec import Struct

from grader.judge.case import Answer, Case, Values
from grader.judge.checks import returned
from grader.judge.checks.returned import Floats
from grader.judge.tags import in_units, without_tags
from grader.judge.text import number, written
from grader.words import counted

Shape = tuple[int, ...]

_SYMBOLS = {"theta": "θ"}


class Parts(Struct, frozen=True, tag=True):
    """A number or an array for each name of the result."""

    shapes: tuple[Shape, ...]
    has_count: bool = False
    """Whether one more part follows, which is the number of updates."""
    may_transpose: bool = False
    infinite: bool = False

    def read(self, value: Any, names: Sequence[str], case: Case) -> Answer:
        given = returned.parts(value, *names)
        arrays = map(self._array, given, names, self.shapes)
        values = in_units([each for array in arrays for each in array.ravel().tolist()], case)
        return Answer(values, returned.whole(given[-1], names[-1]) if self.has_count else None)

    def show(self, answer: Answer, names: Sequence[str], case: Case) -> str:
        values = np.array(without_tags(answer.values, case)) * case.unit
        parts = zip(names, shaped(values, self.shapes), strict=False)
        shown = ", ".join(f"{_SYMBOLS.get(name, name)} = {written(part)}" for name, part in parts)
        if self.has_count and answer.updates is not None:
            return f"{shown} after {counted(answer.updates, 'update')}"
        return shown

    def _array(self, part: Any, name: str, shape: Shape) -> Floats:
        is_turned = isinstance(part, list) and shape[1:] == (len(part),) != shape[:1]
        if self.may_transpose and is_turned:
            return returned.array(part, name, shape[::-1], infinite=self.infinite).T
        return returned.array(part, name, shape, infinite=self.infinite)


class Count(Struct, frozen=True, tag=True):
    """The number of updates alone, from code that gives no weights."""

    def read(self, value: Any, names: Sequence[str], case: Case) -> Answer:
        return Answer((returned.whole(returned.parts(value, *names)[-1], names[-1]),))

    def show(self, answer: Answer, names: Sequence[str], case: Case) -> str:
        return counted(answer.values[0], "update")


class Series(Struct, frozen=True, tag=True):
    """A list with one number for each update. The last number and the length stand for the run."""

    noun: str

    def read(self, value: Any, names: Sequence[str], case: Case) -> Answer:
        series = returned.numbers(value, "the result")
        last = _Last(self.ending(series[-1] if len(series) else 0, case))
        last.of = series
        return Answer(last, len(series))

    def show(self, answer: Answer, names: Sequence[str], case: Case) -> str:
        if answer.updates == 0:
            return "an empty list"
        length = f"{self.noun}s" if answer.updates is None else counted(answer.updates, self.noun)
        return f"{length}, ending in {number(answer.values[0] * case.unit)}"

    @staticmethod
    def ending(last: float, case: Case) -> Values:
        """The values of a series that ends so. In single precision, whichever a program uses."""
        return (float(np.float32(last / case.unit)),)

    @staticmethod
    def whole(answer: Answer) -> Floats:
        """All of the list that this answer was read from."""
        assert isinstance(answer.values, _Last)
        return answer.values.of


class _Last(tuple[float, ...]):
    """An answer's values, which keep the whole list at hand without being compared by it."""

    of: Floats


Form = Parts | Count | Series


def shaped(values: Values | Floats, shapes: Sequence[Shape]) -> list[Floats]:
    """An answer's values, as an array for each part."""
    pieces = np.split(np.array(values), np.cumsum([math.prod(shape) for shape in shapes]))
    return [piece.reshape(shape) for piece, shape in zip(pieces, shapes, strict=False)]
