"""Reads what a function returned, and says what is wrong with its form."""

from typing import Any

import numpy as np

from grader.judge.checks.outcome import Failure, failure_from
from grader.sandbox.calls import Fault, FaultKind
from reference.scoring import Floats


def parts(value: Any, *names: str) -> list[Any]:
    """The items of a tuple such as `w, updates`."""
    if len(names) == 1:
        return [value]
    if not isinstance(value, list) or len(value) != len(names):
        raise _bad(f"Your function must return `{', '.join(names)}`, not {_described(value)}.")
    return value


def numbers(value: Any, name: str, length: int | None = None) -> Floats:
    """A row, a column or a list of finite numbers."""
    wanted = "a list of numbers" if length is None else _numbers(length)
    try:
        array = np.asarray(value, dtype=float)
    except (ValueError, TypeError, OverflowError):
        array = None
    flat = array is not None and array.size in (*array.shape, 1)
    if array is None or value is None or not flat or length not in (None, array.size):
        raise _bad(f"`{name}` must be {wanted}, not {_described(value)}.")
    if not np.isfinite(array).all():
        raise _bad(f"`{name}` holds NaN, infinity or None.")
    return array.ravel()


def real(value: Any, name: str) -> float:
    return float(numbers(value, name, 1)[0])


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
