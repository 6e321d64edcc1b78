"""Which of the things that come out of a call are the weights, and which is the count."""

import ast
import re
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from grader.python.foreign.callee import Callee
from grader.python.foreign.learners import words
from grader.python.foreign.outputs import Floats, Outputs, scalar, source, value_at, vector
from grader.python.foreign.probing import Run
from grader.python.foreign.queries import Bias, CallPlan, Readout
from grader.python.foreign.syntax import short_name

_TRACES = "length", "progress"
"""A history or a line of progress is the count only if it follows the updates exactly."""
_SOURCES = "result", "attribute", "global", "argument", "kept", "printed", *_TRACES, "local"
_OWN_X0: tuple[Bias, ...] = "first", "last", "-first", "-last"

_BIAS = r"(^|_|\.)(b|b0|c0|w_?0|w_?b|th)(_|$)|bias|intercept|theta|thres|offset|\[(0|-1)\]"
_SURELY_A_BIAS = r"(^|\.)(b|bias|intercept)_?$"
_SURELY_A_THRESHOLD = r"(^|\.)(theta|thres\w*)$"
_COUNT = r"updat|correction|mistake|adjust|count|cnt|num|times|halt|step|(^|\.)[tnkc]( |$)|^$"
_LENGTHS = r"norm(?!al)|len|magnitude"
_PASSES = r"epoch|pass|cycle|visit|check|seen|pick|acc|rate|time$|correct(_|$)"
_MAYBE_PASSES = rf"{_PASSES}|iter|round|loop"


def name_of(key: str, callee: Callee, outputs: Outputs) -> str:
    """As the code writes it. Empty for a result that has no name there."""
    kind, _, name = key.partition(" ")
    if kind not in ("result", "length") or not (name == "whole" or name.isdecimal()):
        return name.partition(":")[2] if kind == "local" else name.removeprefix("self.")
    size = len(outputs["result whole"]) if name.isdecimal() else None
    nodes = callee.learner.nodes
    for value in (node.value for node in nodes if isinstance(node, ast.Return) and node.value):
        items = value.elts if isinstance(value, ast.Tuple | ast.List) else None
        if (len(items) if items else None) == size and not isinstance(value, ast.Constant):
            return ast.unparse(items[int(name)] if items else value)
    return ""


def find_weights(callee: Callee, plan: CallPlan, runs: Sequence[Run]) -> Readout | None:
    """Where the code leaves its weights, going by the runs that end if there are any."""
    runs = [run for run in runs if run.record.halted] or runs
    doubts = ((_doubt(each, callee, runs), each) for each in _readouts(callee, plan, runs[0]))
    possible = [(doubt, readout) for doubt, readout in doubts if doubt]
    return min(possible, key=lambda each: each[0])[1] if possible else None


def is_used(key: str, callee: Callee) -> bool:
    """Code that gives only an error rate has worked it out from such a variable."""
    function, _, name = key.removeprefix("local ").partition(":")
    return "." in name or callee.learner.uses_afterwards(function, name, callee.recorder.repeated)


def weights(readout: Readout, outputs: Outputs) -> Floats | None:
    """With the bias first."""
    w = vector(value_at(outputs, readout.weights))
    if w is None or readout.bias in ("given", "first"):
        return w
    if readout.bias_key is None:
        w = np.roll(w, 1) if readout.bias.endswith("last") else w
        w[0] *= -1 if readout.bias.startswith("-") else 1
        return w
    bias = scalar(value_at(outputs, readout.bias_key))
    return None if bias is None else np.r_[bias if readout.bias == "apart" else -bias, w]


def count_key(callee: Callee, runs: Sequence[Run], readout: Readout) -> str | None:
    """The output that counts the updates, going by runs on data of one shape.

    A number is taken for the count if its name says so or it comes within 1 of it. One that may
    as well count passes is left unjudged, unless the code gives nothing else.
    """
    outputs, is_alone = runs[-1].record.outputs, source(readout.weights) == "local"
    bias = readout.bias_key and words(name_of(readout.bias_key, callee, outputs))
    ranked: list[tuple[bool, int, bool, bool, bool, bool, str]] = []
    for key in outputs:
        counts = [count_at(key, run.record.outputs) for run in runs]
        known = [count for count in counts if count is not None and count.is_integer()]
        if len(known) < len(runs) or source(key) in ("argument", "local"):
            continue
        name, is_result = words(name_of(key, callee, outputs)), source(key) in ("result", "kept")
        gaps = [abs(c - r.updates.count) for c, r in zip(known, runs, strict=True) if r.updates]
        if (bias and name == bias) or (source(key) in _TRACES and (not gaps or any(gaps))):
            continue
        varies = len(set(known)) > 1
        is_near = varies and bool(gaps) and max(gaps) <= 1
        is_named = re.search(_COUNT, name) and not re.search(_MAYBE_PASSES, name)
        # An attribute called `count` may count anything.
        is_offered = is_result or re.search("updat|correction|mistake", name)
        is_claimed = bool(is_named and is_offered and varies) or (is_result and "updat" in name)
        is_only = is_alone and varies and source(key) == "result" and not re.search(_PASSES, name)
        if (is_near or is_claimed or is_only) and not isinstance(outputs[key], bool | np.bool_):
            doubt = not (is_near or is_claimed), _SOURCES.index(source(key))
            ranked.append((*doubt, "updat" not in name, not is_near, not is_named, any(gaps), key))
    return min(ranked)[-1] if ranked else None


def count_at(key: str, outputs: Outputs) -> float | None:
    """Code that prints its count at each update prints nothing if it makes none."""
    return scalar(outputs.get(key, 0) if source(key) == "progress" else value_at(outputs, key))


def lengths_key(callee: Callee, runs: Sequence[Run]) -> str | None:
    """The output that lists ‖w‖ after each update, going by runs on data of one shape.

    A wrong list is taken if its name says so and, unlike the rows' norms, its size varies.
    """
    outputs = runs[-1].record.outputs
    ranked: list[tuple[bool, int, str]] = []
    for key in outputs:
        found = [vector(value_at(run.record.outputs, key)) for run in runs]
        lists = [each for each in found if each is not None]
        if len(lists) < len(runs) or source(key) == "argument":
            continue
        is_right = all(map(_lists_the_lengths, lists, runs))
        is_named = re.search(_LENGTHS, words(name_of(key, callee, outputs)))
        if is_right or (is_named and len(set(map(len, lists))) > 1):
            ranked.append((not is_right, _SOURCES.index(source(key)), key))
    return min(ranked)[-1] if ranked else None


def lengths_at(key: str, outputs: Outputs, *, is_padded: bool) -> Floats | None:
    lengths = vector(value_at(outputs, key))
    return np.trim_zeros(lengths) if is_padded and lengths is not None else lengths


def is_padded(key: str, run: Run) -> bool:
    """Whether zeros for the starting w, or for room never filled, surround one length an update."""
    lengths = vector(value_at(run.record.outputs, key))
    if lengths is None or not run.updates:
        return False
    return len(lengths) > len(np.trim_zeros(lengths)) == run.updates.count


def _lists_the_lengths(found: Floats, run: Run) -> bool:
    if not (updates := run.updates):
        return False
    due = [np.linalg.norm(updates.w(t + 1)) for t in range(len(updates.moves))]
    found = np.trim_zeros(found)
    return len(found) == len(due) and np.allclose(found, due, rtol=1e-3)


def _readouts(callee: Callee, plan: CallPlan, run: Run) -> Iterator[Readout]:
    """Each vector of the right size, with each place that its bias could be in."""
    outputs, features = run.record.outputs, run.probe.X.shape[1]
    shown = {
        key: v for key, v in outputs.items() if source(key) not in ("kept", "printed", *_TRACES)
    }
    for key, w in zip(shown, map(vector, shown.values()), strict=True):
        spare = None if w is None else w.size - features
        if plan.adds_x0 or not run.probe.has_bias:
            yield from [Readout(key, "given")] * (spare == plan.adds_x0)
        elif spare == 1:
            yield from (Readout(key, bias) for bias in _OWN_X0)
        elif spare == 0:
            for other in (each for each in shown if scalar(shown[each]) is not None):
                name = name_of(other, callee, outputs)
                # In a run that goes astray, a counter may keep step with the bias.
                may_be_bias = run.record.halted and callee.learner.steps(name)
                if may_be_bias or re.search(_BIAS, words(name)):
                    yield from (Readout(key, "apart", other), Readout(key, "threshold", other))


def _doubt(readout: Readout, callee: Callee, runs: Sequence[Run]) -> tuple[int, ...]:
    """Ranks a way to read the weights, the likeliest lowest. Empty if it cannot be right."""
    place, is_pocket = source(readout.weights), callee.goal.has_budget
    name = name_of(readout.weights, callee, runs[0].record.outputs)
    strays = wrong_biases = errors = 0
    for probe, record, updates, _ in runs:
        w = weights(readout, record.outputs)
        if w is None or w.size != probe.X.shape[1] + probe.has_bias:
            return ()
        t = updates.place_of(w) if updates else None
        if not updates:
            # Weights that never move may be those of code that only predicts.
            is_offered = callee.learner.steps(name) or (place == "result" and bool(record.walks))
        elif place == "result":
            is_offered = t is not None or not _is_rescaled(readout, record.outputs, updates.w(-1))
        else:
            is_offered = t is not None and (is_pocket or t == len(updates.moves))
        if not is_offered:
            return ()
        strays += t is None
        wrong_biases += not (updates and updates.has_bias_of(w))
        errors += probe.errors(w)
    if wrong_biases and not _may_be_wrong(readout, callee, runs[0].record.outputs):
        return ()
    is_idle = place == "local" and is_pocket and not is_used(readout.weights, callee)
    # A pocket changes less often than the weights that take the steps.
    steps = len(
        runs[0].record.walks.get(short_name(f"self.{name}" if place == "attribute" else name), ())
    )
    ranks = place != "result", is_idle, strays, wrong_biases, errors, _SOURCES.index(place)
    # A helper that only updates is never called on data that needs no update.
    is_helper = not (is_pocket or f" {callee.learner.own.name}:" in readout.weights)
    return *ranks, _SOURCES.index(source(readout.bias_key or place)), is_helper, not steps, steps


def _may_be_wrong(readout: Readout, callee: Callee, outputs: Outputs) -> bool:
    """Whether this is surely the bias, even if it does not follow the updates."""
    if readout.bias != "apart" or not readout.bias_key:
        return readout.bias in ("given", "first", "last")
    name = name_of(readout.bias_key, callee, outputs)
    is_given_out = source(readout.bias_key) in ("result", "attribute") or "." in name
    sure = _SURELY_A_THRESHOLD if callee.goal.cues.multiplies else _SURELY_A_BIAS
    return (is_given_out or callee.learner.steps(name)) and bool(re.search(sure, name))


def _is_rescaled(readout: Readout, outputs: Outputs, learnt: Floats) -> bool:
    """Whether weights were only scaled or rounded on the way out, which hides the updates."""
    # With the bias in the wrong place they would pass for a wrong answer, so each place is tried.
    biases = _OWN_X0 if readout.bias in _OWN_X0 else [readout.bias]
    readings = (weights(replace(readout, bias=bias), outputs) for bias in biases)
    return any(
        w is not None and w @ learnt > 0.999 * np.linalg.norm(w) * np.linalg.norm(learnt)
        for w in readings
    )
