"""Says in words how foreign code is called and read."""

from collections.abc import Iterator

from grader.python.foreign import readouts
from grader.python.foreign.conventions import DATA, FILES, SIZES, Argument
from grader.python.foreign.fitting import Fit
from grader.python.foreign.learners import Learner
from grader.python.foreign.outputs import Outputs, source
from grader.python.foreign.queries import Convention, Finding
from grader.python.foreign.slots import Slot

_LONGEST = 2000
_STATED = {"X": Argument.X, "y": Argument.Y, "max_updates": Argument.BUDGET, "rng": Argument.RNG}
_BIASES = {
    "given": "X has x₀ = 1 as its first column",
    "first": "X is passed without x₀, which your code adds first",
    "last": "X is passed without x₀, which your code adds last",
    "-first": "X is passed without x₀, for which your code adds −1 first",
    "-last": "X is passed without x₀, for which your code adds −1 last",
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
    "kept": "`{}`, which your experiment keeps of each run",
    "local": "the variable `{}`, as the run leaves it",
}


def finding(fit: Fit, *, is_guess: bool) -> Finding:
    callee, readout = fit.prober.callee, fit.readout
    outputs = next((run.record.outputs for run in fit.runs if run.record.halted), None)
    printed = f"printed {readout.weights.rpartition(':')[2]}"
    is_hidden = (
        source(readout.weights) == "local" and outputs is not None and printed not in outputs
    )
    is_tested = callee.goal.has_budget and readouts.is_used(readout.weights, callee)
    is_uncounted = not fit.count and "updates" in callee.goal.cues.returns
    given, repeated = callee.given(fit.plan), tuple(callee.recorder.repeated)
    sentences = [*_call(fit, given), *(_readout(fit, outputs) if outputs else ())]
    return Finding(
        Convention(callee.learner.entry, fit.plan, readout, fit.count, repeated, fit.is_padded),
        " ".join(sentences)[:_LONGEST],
        unexposed=frozenset(["updates"] if is_uncounted else []),
        is_stated=_is_stated(fit, given, outputs is None),
        is_guess=is_guess,
        is_watched=is_hidden and not is_tested,
        is_confirmed=fit.is_confirmed,
        rate=float(fit.rate or 1),
        needs_both_labels=fit.needs_both_labels,
        has_loop=any(len(each.singles) > 2 for each in fit.updates),
        follows_mistakes=fit.is_confirmed and all(each.follows_mistakes for each in fit.updates),
        fixed_size=_fixed_size(fit, given)[:_LONGEST],
    )


def failure(learner: Learner, errors: list[BaseException]) -> str:
    name = "The script" if learner.section else f"`{learner.entry}`"
    text = f"{name} in {learner.entry.file} looks like a learner, but "
    text += "the grader could not work out how to call it and read its weights or its count."
    for error in errors[:1]:
        text += f" The likeliest call ended with {type(error).__name__}: {str(error)[:300]}"
    return text[:_LONGEST]


def syntax_error(name: str | None) -> str:
    return f"`{name}` is not valid Python 3."[:_LONGEST] if name else ""


def _call(fit: Fit, given: list[tuple[Slot, str]]) -> Iterator[str]:
    callee, plan = fit.prober.callee, fit.plan
    entry = callee.learner.entry
    calls = [
        f"{name}({', '.join(s.name for s, _ in given if (s.kind, s.step) == ('parameter', step))})"
        for step, name in enumerate([entry.name, *entry.methods])
    ]
    how = "run as a script" if callee.learner.section else f"called as `{'`, then `.'.join(calls)}`"
    yield f"Your code in {entry.file} was {how}."
    if meanings := [
        _meaning(slot, argument)
        for slot, argument in given
        if slot.name.lower() != argument.lower()
    ]:
        yield f"There, {'; '.join(meanings)}."
    facts = [] if callee.goal.cues.multiplies else [_BIASES[fit.readout.bias]]
    facts += ["it gets one example at a time, in order, until it learns no more"] * plan.per_example
    facts += ["the labels are 0 and 1"] * plan.zero_one
    facts += ["each run gets a new seed"] * ("seed(" in callee.learner.text)
    facts += ["an experiment ends after its first run"] * bool(callee.recorder.repeated)
    if plan.style != "arrays" and plan.gives(*{*DATA} - {*FILES, Argument.LOADED}):
        facts.append(f"the data comes as {plan.style}")
    if facts:
        text = "; ".join(facts)
        yield f"{text[0].upper()}{text[1:]}."


def _meaning(slot: Slot, argument: str) -> str:
    return {
        "parameter": f"`{slot.name}` is {argument}",
        "global": f"the global `{slot.name}` is {argument}",
        "input": f"`{slot.name}` is {argument}",
        "number": f"{argument} stands in place of the number {slot.name}",
        "file": f"it is given {argument} in place of the file that it opens",
        "shuffle": "the examples are shuffled before each call, as your script does",
    }[slot.kind]


def _readout(fit: Fit, outputs: Outputs) -> Iterator[str]:
    callee, readout = fit.prober.callee, fit.readout

    def place(key: str) -> str:
        name = readouts.name_of(key, callee, outputs)
        return _SOURCES[source(key)].format(name) if name else "what it returns"

    if fit.count and callee.goal.cues.lists_lengths:
        padding = ", without the zeros at its ends" * fit.is_padded
        yield f"The lengths are read from {place(fit.count)}{padding}."
        return
    bias = f" and {place(readout.bias_key)}" if readout.bias_key else ""
    yield f"The weights are read from {place(readout.weights)}{bias}."
    if fit.count:
        yield f"The count is read from {place(fit.count)}."
    elif "updates" in callee.goal.cues.returns:
        yield "It gives no count of its updates, so none is judged."


def _is_stated(fit: Fit, given: list[tuple[Slot, str]], never_returns: bool) -> bool:
    goal = fit.prober.callee.goal
    returns, readout = goal.cues.returns, fit.readout
    keys = [f"result {n}" for n in range(len(returns))] if returns[1:] else ["result whole"]
    found = {"w": readout.weights, "theta": readout.bias_key}
    bias = "apart" if goal.cues.learns_threshold else "given"
    return (
        [(s.kind, g) for s, g in given] == [("parameter", _STATED[p]) for p in goal.parameters]
        and (fit.plan.style, fit.plan.zero_one, readout.bias) == ("arrays", False, bias)
        and (never_returns or [found.get(name, fit.count) for name in returns] == keys)
        and fit.plan.features is None
    )


def _fixed_size(fit: Fit, given: list[tuple[Slot, str]]) -> str:
    sizes = [f"{fit.plan.features} features"] * bool(fit.plan.features)
    sizes += [
        f"`{slot.name}`"
        for slot, argument in given
        if slot.is_constant and argument in (*SIZES, Argument.LAST_ROW, Argument.STREAK)
    ]
    return " and ".join(sizes)
