"""Which of the things that come out of a call are the weights, and which is the count."""

import ast
import contextlib
import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from grader.python.foreign.callee import Callee, Outputs
from grader.python.foreign.gifts import Floats
from grader.python.foreign.learners import words
from grader.python.foreign.orders import Calling, Reading
from grader.python.foreign.rewriting import as_written

_TRACES = "length", "progress"
"""A history or a line of progress is the count only if it follows the updates exactly."""
_SOURCES = "result", "attribute", "global", "argument", "printed", *_TRACES, "tested", "local"

_WEIGHTS = (
    r"(^|_|\.)w(s|t|p|g|f|n|\d|_|\.|\[|$)|^w.?(best|hat|pock)|weight|theta|coef|pocket$|best$"
)
_POCKET = r"best|pock|hat|opt|min|star|final|^w_?[pg]$"
_CURRENT = r"last|cur|pla$|tmp|temp|new|old|prev|init"
_BIAS = r"(^|_|\.)(b|b0|c0|w_?0|w_?b|th)(_|$)|bias|intercept|theta|thres|offset|\[(0|-1)\]"
_ADDS_A_LABEL = r"(?m)(\w+) (?:[-+]=|= \1 [-+]) (?:\S+ \* )?(?:self\.)?(?:y|label)\S*$"
_RESHAPED = r"norm\(|round\("
_COUNT = r"updat|correction|mistake|adjust|count|cnt|num|times|halt|step|(^|\.)[tnkc]( |$)|^$"
_PASSES = r"epoch|pass|cycle|visit|check|seen|pick|acc|rate|time$|correct(_|$)"
_MAYBE_PASSES = rf"{_PASSES}|iter|round|loop"


def source(key: str) -> str:
    return key.partition(" ")[0]


def name_of(key: str, callee: Callee, outputs: Outputs) -> str:
    """As the code writes it. Empty for a result that has no name there."""
    kind, _, name = key.partition(" ")
    if kind not in ("result", "length") or not (name == "whole" or name.isdecimal()):
        return name
    size = len(outputs["result whole"]) if name.isdecimal() else None
    nodes = (node for function in callee.learner.reach for node in ast.walk(function))
    for value in (node.value for node in nodes if isinstance(node, ast.Return) and node.value):
        items = value.elts if isinstance(value, ast.Tuple | ast.List) else None
        if (len(items) if items else None) == size and not isinstance(value, ast.Constant):
            return as_written(ast.unparse(items[int(name)] if items else value))
    return ""


def readings(callee: Callee, calling: Calling, outputs: Outputs, features: int) -> list[Reading]:
    """The ways to find weights in `outputs`, likeliest first."""
    multiplies = callee.goal.cues.multiplies
    keys = _weights(callee, outputs, features + (not multiplies))
    if multiplies or calling.adds_x0:
        return [Reading(key, "given") for key in keys]
    found = [Reading(key, bias) for key in keys for bias in ("first", "last", "-last", "-first")]
    found += [
        Reading(key, bias, other)
        for key in _weights(callee, outputs, features)
        for other in _biases(callee, outputs)
        for bias in ("apart", "threshold")
    ]
    return sorted(found, key=lambda each: _SOURCES.index(source(each.weights)))


def is_exposed(reading: Reading, callee: Callee) -> bool:
    hidden = ("local",) if callee.goal.has_budget else ("local", "tested")
    return not any(key and source(key) in hidden for key in (reading.weights, reading.bias_key))


def weights(reading: Reading, outputs: Outputs) -> Floats | None:
    """With the bias first."""
    w = vector(outputs.get(reading.weights))
    if w is None or reading.bias in ("given", "first"):
        return w
    if reading.bias_key is None:
        w = np.roll(w, 1) if reading.bias.endswith("last") else w
        w[0] *= -1 if reading.bias.startswith("-") else 1
        return w
    bias = scalar(outputs.get(reading.bias_key))
    return None if bias is None else np.r_[bias if reading.bias == "apart" else -bias, w]


def count_key(
    callee: Callee, runs: Sequence[tuple[Outputs, float | None]], *, is_alone: bool
) -> str | None:
    """From runs on data of one shape, each with its true number of updates if that is known.

    A number is taken for the count if its name says so or it comes within 1 of it. One that may
    as well count passes is left unjudged, unless the code gives nothing else.
    """
    outputs = runs[-1][0]
    ranked: list[tuple[bool, int, bool, bool, bool, str]] = []
    for key in outputs:
        counts = [count_at(key, each) for each, _ in runs]
        known = [count for count in counts if count is not None and count.is_integer()]
        if len(known) < len(runs) or source(key) in ("argument", "tested", "local"):
            continue
        name, is_result = words(name_of(key, callee, outputs)), source(key) == "result"
        gaps = [abs(c - true) for c, (_, true) in zip(known, runs, strict=True) if true is not None]
        if source(key) in _TRACES and (not gaps or any(gaps)):
            continue
        varies = len(set(known)) > 1
        is_near = varies and bool(gaps) and max(gaps) <= 1
        is_named = re.search(_COUNT, name) and not re.search(_MAYBE_PASSES, name)
        # An attribute called `count` may count anything.
        is_offered = is_result or re.search("updat|correction|mistake", name)
        is_claimed = bool(is_named and is_offered and varies) or (is_result and "updat" in name)
        is_only = is_alone and varies and not re.search(_PASSES, name)
        if (is_near or is_claimed or is_only) and not isinstance(outputs[key], bool | np.bool_):
            doubt = not (is_near or is_claimed), _SOURCES.index(source(key))
            ranked.append((*doubt, "updat" not in name, not is_near, not is_named, key))
    return min(ranked)[-1] if ranked else None


def count_at(key: str, outputs: Outputs) -> float | None:
    """Code that prints its count at each update prints nothing if it makes none."""
    return scalar(outputs.get(key, 0 if source(key) == "progress" else None))


def vector(value: Any) -> Floats | None:
    """A row, a column or a list of numbers, as a flat array."""
    if hasattr(value, "toarray"):
        value = value.toarray()
    if isinstance(value, list | tuple) or hasattr(value, "__array__"):
        with contextlib.suppress(Exception):
            array = np.array(value, dtype=float)
            return array.ravel() if array.size in array.shape else None
    return None


def scalar(value: Any) -> float | None:
    array = vector([value]) if isinstance(value, int | float | np.number) else vector(value)
    return float(array[0]) if array is not None and array.size == 1 else None


def _weights(callee: Callee, outputs: Outputs, size: int) -> list[str]:
    """Names settle which vector is meant. Only a pocket that has no such name is left open."""
    ranked: list[tuple[bool, int, bool, bool, bool, int, str]] = []
    final = {key: value for key, value in outputs.items() if source(key) not in _TRACES}
    vectors = {key: w for key, value in final.items() if (w := vector(value)) is not None}
    names = {key: words(name_of(key, callee, outputs)) for key in vectors}
    named = {key for key, name in names.items() if re.search(_WEIGHTS, name)}
    for key, name in names.items():
        w, is_named = vectors[key], key in named
        # An example can pass for weights, so a variable with no such name is the last resort.
        may_be = is_named or source(key) == "result" or (source(key) == "local" and not named)
        # Weights that are rounded or scaled on the way out no longer show the updates.
        if may_be and w.size == size and not re.search(_RESHAPED, name):
            is_stale = source(key) != "result" and not np.ptp(w)
            is_pocket = callee.goal.has_budget and bool(re.search(_POCKET, name))
            is_current = bool(re.search(_CURRENT, name))
            place = _SOURCES.index(source(key))
            ranked.append(
                (is_stale, place, not is_pocket, is_current, not is_named, len(ranked), key)
            )
    ranked.sort()
    is_open = callee.goal.has_budget and ranked and ranked[0][2]
    return [each[-1] for each in ranked if each[:2] == ranked[0][:2]][: 2 if is_open else 1]


def _biases(callee: Callee, outputs: Outputs) -> Iterator[str]:
    """By their names, or because a label is added to them."""
    learned = re.findall(_ADDS_A_LABEL, words(callee.learner.text))
    ranked = []
    for key, value in outputs.items():
        if scalar(value) is not None and source(key) not in ("argument", *_TRACES):
            name = words(name_of(key, callee, outputs))
            if source(key) == "local" and name in callee.learner.loop_variables:
                continue
            if name in learned or (re.search(_BIAS, name) and "," not in name):
                is_pocket = callee.goal.has_budget and bool(re.search(_POCKET, name))
                ranked.append((_SOURCES.index(source(key)), not is_pocket, key))
    return (key for *_, key in sorted(ranked)[:3])
