"""Says in words how foreign code is called and read."""

import ast
from collections.abc import Iterator
from typing import Literal

from grader.python.foreign import readings
from grader.python.foreign.bench import Fit
from grader.python.foreign.callee import Callee, Outputs
from grader.python.foreign.conventions import DATA, FILES, SIZES, Gift
from grader.python.foreign.learners import Learner, names_a_learner
from grader.python.foreign.orders import Finding, Reading
from grader.python.foreign.probes import Outcome
from grader.python.foreign.slots import Slot
from grader.python.loading.parsing import Broken

_LONGEST = 2000
_STATED = {"X": Gift.X, "y": Gift.Y, "max_updates": Gift.BUDGET, "rng": Gift.RNG}
_BIASES = {
    "given": "X has x₀ = 1 as its first column",
    "first": "X has no x₀, because your code puts it first",
    "last": "X has no x₀, because your code puts it last",
    "-first": "X has no x₀, because your code puts −1 first",
    "-last": "X has no x₀, because your code puts −1 last",
    "apart": "X has no x₀, because your code keeps a bias",
    "threshold": "X has no x₀, because your code keeps a threshold",
}
_SOURCES = {
    "result": "the returned `{}`",
    "attribute": "the attribute `{}`",
    "global": "the global `{}`",
    "argument": "the argument `{}`, after the call",
    "printed": "the printed `{}`",
    "length": "the length of the returned `{}`",
    "progress": "the last `{}` that it prints",
    "tested": "`{}`, which your code goes on to use",
}


def finding(fit: Fit) -> Finding | None:
    """None if the code exposes nothing that can be judged."""
    callee, convention = fit.bench.callee, fit.convention
    reading, returns = convention.reading, callee.goal.cues.returns
    runs = (fit.bench.run(fit.calling, probe) for probe in fit.bench.probes)
    outputs = next((run.outputs for run in runs if run.halted), None)
    unexposed: set[Literal["w", "updates"]] = set()
    if outputs and not readings.is_exposed(reading, callee):
        unexposed.add("w")
    if outputs and not reading.count and "updates" in returns:
        unexposed.add("updates")
    if Outcome.HUNG in fit.outcomes and unexposed >= set(returns):
        # A hang can be judged even so.
        unexposed.clear()
    if unexposed >= set(returns):
        return None
    given = [(slot, gift) for slot, (_, gift) in zip(callee.slots, fit.calling.gifts, strict=True)]
    given = [(slot, gift) for slot, gift in given if gift != Gift.KEEP]
    sentences = [*_calling(fit, given), *_reading(callee, reading, outputs or {})]
    return Finding(
        convention,
        " ".join(sentences)[:_LONGEST],
        unexposed=frozenset(unexposed),
        is_stated=_is_stated(fit, given, outputs is None),
        is_guess=fit.is_guess,
        fixed_size=_fixed_size(fit, given)[:_LONGEST],
    )


def failure(learner: Learner, error: str | None) -> str:
    text = f"`{learner.entry}` in {learner.entry.file} looks like a learner, but "
    text += "the grader could not work out how to call it and read its weights or its count."
    if error:
        text += f" The likeliest call ended with {error[:300]}"
    return text[:_LONGEST]


def unreadable(statements: list[ast.stmt]) -> str:
    """Empty unless a definition is not valid Python, and so could not be looked at."""
    for each in statements:
        if isinstance(each, Broken) and any(map(names_a_learner, each.names)):
            error = f"line {each.error.lineno}: {each.error.msg}"
            return f"`{each.names[0]}` is not valid Python 3 ({error})."[:_LONGEST]
    return ""


def _calling(fit: Fit, given: list[tuple[Slot, str]]) -> Iterator[str]:
    callee, calling = fit.bench.callee, fit.calling
    entry = callee.learner.entry
    calls = [
        f"{name}({', '.join(s.name for s, _ in given if (s.kind, s.step) == ('parameter', step))})"
        for step, name in enumerate([entry.name, *entry.methods])
    ]
    yield f"Your code in {entry.file} was called as `{'`, then `.'.join(calls)}`."
    if meanings := [
        _meaning(slot, gift) for slot, gift in given if slot.name.lower() != gift.lower()
    ]:
        yield f"There, {'; '.join(meanings)}."
    gifts = {gift for _, gift in given}
    facts = [] if callee.goal.cues.multiplies else [_BIASES[fit.reading.bias]]
    facts += ["the labels are 0 and 1"] * calling.zero_one
    facts += ["each run gets a new seed"] * ("__seed__" in callee.learner.text)
    if calling.style != "arrays" and gifts & {*DATA} - {*FILES, Gift.LOADED}:
        facts.append(f"the data comes as {calling.style}")
    if facts:
        text = "; ".join(facts)
        yield f"{text[0].upper()}{text[1:]}."


def _meaning(slot: Slot, gift: str) -> str:
    return {
        "parameter": f"`{slot.name}` is {gift}",
        "global": f"the global `{slot.name}` is {gift}",
        "number": f"{gift} stands in place of the number {slot.name}",
        "file": f"the file that it opens is {gift} of the grader's",
        "shuffle": "the examples are shuffled before each call, as your script does",
    }[slot.kind]


def _reading(callee: Callee, reading: Reading, outputs: Outputs) -> Iterator[str]:
    def place(key: str) -> str:
        name = readings.name_of(key, callee, outputs)
        return _SOURCES[readings.source(key)].format(name) if name else "what it returns"

    if not outputs:
        return
    if readings.is_exposed(reading, callee):
        bias = f" and {place(reading.bias_key)}" if reading.bias_key else ""
        yield f"The weights are read from {place(reading.weights)}{bias}."
    else:
        yield "It does not give its weights, so they are not judged."
    if reading.count:
        yield f"The count is read from {place(reading.count)}."
    elif "updates" in callee.goal.cues.returns:
        yield "It gives no count of its updates, so none is judged."


def _is_stated(fit: Fit, given: list[tuple[Slot, str]], never_returns: bool) -> bool:
    goal, convention = fit.bench.callee.goal, fit.convention
    keys = ("result 0", "result 1") if "updates" in goal.cues.returns else ("result whole", None)
    return (
        [(s.kind, g) for s, g in given] == [("parameter", _STATED[p]) for p in goal.parameters]
        and (fit.calling.style, fit.calling.zero_one, fit.reading.bias)
        == ("arrays", False, "given")
        and (never_returns or (fit.reading.weights, convention.reading.count) == keys)
        and fit.bench.shape == (None, None)
    )


def _fixed_size(fit: Fit, given: list[tuple[Slot, str]]) -> str:
    rows, features = fit.bench.shape
    sizes = [f"{rows} examples"] * bool(rows) + [f"{features} features"] * bool(features)
    sizes += [
        f"`{slot.name}`"
        for slot, gift in given
        if slot.is_constant and gift in (*SIZES, Gift.STREAK)
    ]
    return " and ".join(sizes)
