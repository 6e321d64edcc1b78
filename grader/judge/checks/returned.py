"""Reads what a function returned, and says what is wrong with its form."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.judge.checks.outcome import Failure, failure_from
from grader.sandbox.calls import Fault, FaultKind

Floats = NDArray[np.float64]


def parts(value: Any, *names: str) -> list[Any]:
    """The items of a tuple such as `w, updates`."""
    if len(names) == 1:
        return [value]
    if not isinstance(value, list) or len(value) != len(names):
        raise _bad(f"Your function must return `{', '.join(names)}`, not {_described(value)}.")
    return value


def numbers(value: Any, name: str, length: int | None = None, *, infinite: bool = False) -> Floats:
    """A row, a column or a list of numbers, which are finite unless `infinite` allows more."""
    wanted = "a list of numbers" if length is None else _numbers(length)
    try:
        given = np.asarray(value, dtype=float)
    except (ValueError, TypeError, OverflowError):
        given = None
    flat = given is not None and given.size in (*given.shape, 1)
    if given is None or value is None or not flat or length not in (None, given.size):
        raise _bad(f"`{name}` must be {wanted}, not {_described(value)}.")
    if np.isnan(given).any() or not (infinite or np.isfinite(given).all()):
        raise _bad(f"`{name}` holds NaN{'' if infinite else ', infinity'} or None.")
    return given.ravel()


def array(value: Any, name: str, shape: tuple[int, ...], *, infinite: bool = False) -> Floats:
    """Numbers of this shape. A vector may come as a row or a column."""
    if len(shape) < 2:
        return numbers(value, name, shape[0] if shape else 1, infinite=infinite)
    names = [f"{name}[{n}]" for n in range(shape[0])]
    rows = zip(parts(value, *names), names, strict=True)
    return np.array([array(row, each, shape[1:], infinite=infinite) for row, each in rows])


def real(value: Any, name: str, *, infinite: bool = False) -> float:
    return float(numbers(value, name, 1, infinite=infinite)[0])


def whole(value: Any, name: str) -> int:
    if type(value) is int and abs(value) < 2**53:
        return value
    if not (read := real(value, name)).is_integer():
        raise _bad(f"`{name}` must be a whole number, not {read:g}.")
    return int(read)


def _described(value: Any) -> str:
    if value is None:
        return "None"
    if not isinstance(value, list):
        return _numbers(1)
    if any(isinstance(item, list) for item in value):
        return f"a sequence of {len(value)} items, some of them lists"
    return _numbers(len(value))


def _numbers(count: int) -> str:
    return "one number" if count == 1 else f"{count} numbers"


def _bad(message: str) -> Failure:
    return failure_from(Fault(FaultKind.BAD_RETURN, message))
