"""Everything that comes out of a call, each thing under a key such as `local pla:self.w`."""

import contextlib
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.sandbox.limits import NUMBERS_PER_VALUE

Floats = NDArray[np.float64]
Outputs = dict[str, Any]
"""By a key of two words: where the value was found, and under what name or at what place."""

_MOST_PARTS, _DEEPEST = 6, 2


def source(key: str) -> str:
    return key.partition(" ")[0]


def returned(result: Any, *, ends_history: bool) -> Iterator[tuple[str, Any]]:
    """A result and its parts. With `ends_history`, a list of weights stands for its last."""
    parts = {"whole": result}
    if isinstance(result, dict):
        parts |= {str(key): value for key, value in result.items()}
    elif isinstance(result, tuple) or (isinstance(result, list) and _is_mixed(result)):
        parts |= {str(index): value for index, value in enumerate(result[:_MOST_PARTS])}
    for place, value in parts.items():
        yield f"result {place}", value[-1] if ends_history and _is_history(value) else value
        if isinstance(value, list):
            yield f"length {place}", len(value)


def expanded(outputs: Outputs, depth: int = _DEEPEST) -> Outputs:
    """With what the objects and dictionaries in variables hold, and without open files."""
    found = {key: value for key, value in outputs.items() if not hasattr(type(value), "fileno")}
    inner = {
        f"{key}.{name}": member
        for key, value in found.items()
        if depth and source(key) in ("attribute", "global", "local")
        for name, member in _members(value).items()
    }
    return found | (inner and expanded(inner, depth - 1))


def value_at(outputs: Outputs, key: str) -> Any:
    """What `expanded` would give for this key, or None."""
    owner, _, name = key.rpartition(".")
    if key in outputs or not owner:
        return outputs.get(key)
    return _members(value_at(outputs, owner)).get(name)


def vector(value: Any) -> Floats | None:
    """A row, a column, a list of numbers or a dictionary by index, as a flat array."""
    with contextlib.suppress(Exception):
        if isinstance(value, dict):
            value = [value[n] for n in sorted(n for n in value if isinstance(n, int))] or None
        value = value.toarray() if hasattr(value, "toarray") else value
        if isinstance(value, list | tuple) or hasattr(value, "__array__"):
            array = np.asarray(value)
            is_vector = array.size in array.shape and array.dtype.kind != "U"
            is_vector &= array.size <= NUMBERS_PER_VALUE
            return array.astype(float).ravel() if is_vector else None
    return None


def scalar(value: Any) -> float | None:
    array = vector([value]) if isinstance(value, int | float | np.number) else vector(value)
    return float(array[0]) if array is not None and array.size == 1 else None


def _members(value: Any) -> dict[str, Any]:
    if type(value).__module__.startswith(("student_", "__main__")):
        value = {**vars(type(value)), **getattr(value, "__dict__", {})}
    items = value.items() if isinstance(value, dict) else ()
    return {name: each for name, each in items if isinstance(name, str) and name[:2] != "__"}


def _is_history(result: Any) -> bool:
    """Whether it is a list of the weights after each update."""
    if not (isinstance(result, list) and all(isinstance(w, np.ndarray) for w in result)):
        return False
    return len({w.shape for w in result}) == 1 and result[0].size > 1


def _is_mixed(items: list[Any]) -> bool:
    """Such as `[w, updates]`, and unlike a list of weights."""
    return not (all(map(np.isscalar, items)) or _is_history(items))
