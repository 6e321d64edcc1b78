"""What a child runs in place of the stated function, when the code is foreign."""

import re
from collections.abc import Callable
from typing import Any

import msgspec
import numpy as np

from grader.python.foreign import accounts, readings
from grader.python.foreign.bench import Fit
from grader.python.foreign.callee import Callee
from grader.python.foreign.fitting import Fitter
from grader.python.foreign.gifts import Floats, Inputs
from grader.python.foreign.learners import Catalogue
from grader.python.foreign.orders import Finding, Follow, Order, Search, Survey
from grader.python.foreign.probes import Outcome
from grader.python.foreign.ranking import likeliest, resembles
from grader.python.foreign.rewriting import Taps, rewrite
from grader.python.foreign.scripts import accommodate
from grader.python.foreign.survey import survey
from grader.python.loading import Program

_MOST_LEARNERS = 6
_TINY = 8
_FEW_PASSES, _MANY_PASSES = 100, 1000
"""Winnow and the judge's tiny probes need fewer passes than the perceptron's homework may."""


def prepare(program: Program, order: Order) -> Callable[..., Any]:
    if isinstance(order, Survey):
        return lambda: _as_numbers(survey(program, order.stated))
    accommodate()
    taps = Taps()
    rewrite(program.statements())
    if isinstance(order, Follow):
        return _as_stated(program, order, taps)
    return lambda: _as_numbers(_search(program, order, taps))


def _as_numbers(answer: msgspec.Struct) -> list[int]:
    """Only numbers leave the sandbox."""
    return list(msgspec.msgpack.encode(answer))


def _as_stated(program: Program, order: Follow, taps: Taps) -> Callable[..., Any]:
    goal, convention = order.goal, order.convention
    callee = Callee(program, Catalogue(program).learner(convention.entry), goal, taps)
    reading, no_chance = convention.reading, np.random.default_rng(0)

    def stated(X: Floats, y: Floats, *more: Any) -> Any:
        given = dict(zip(goal.parameters[2:], more, strict=True))
        features = X if goal.cues.multiplies else X[:, 1:]
        is_quick = goal.cues.multiplies or len(y) <= _TINY
        budget, rng = given.get("max_updates", 0), given.get("rng", no_chance)
        inputs = Inputs(features, y, budget, rng, _FEW_PASSES if is_quick else _MANY_PASSES)
        outputs = callee.call(convention.calling, inputs)
        # Code that ends early may then return its weights alone.
        outputs.setdefault(reading.weights, outputs["result whole"])
        w = readings.weights(reading, outputs) if readings.is_exposed(reading, callee) else None
        count = readings.count_at(reading.count or "", outputs)
        return (w, count) if "updates" in goal.cues.returns else w

    return stated


def _search(program: Program, search: Search, taps: Taps) -> Finding:
    catalogue = Catalogue(program)
    learners = likeliest(catalogue, search)[:_MOST_LEARNERS]
    hung: Fit | None = None
    errors: list[str | None] = []
    for learner in learners:
        # What never ends may be an experiment round the learner, but no other learner replaces it.
        if hung and not (hung.bench.callee.learner.calls(learner) and learner.says_it_learns):
            continue
        try:
            fitter = Fitter(Callee(program, learner, search.goal, taps))
        except Exception as error:
            errors.append(f"{type(error).__name__}: {error}")
            continue
        fit = fitter.best()
        errors.append(fitter.first_error)
        is_part = any(map(learner.is_part_of, learners)) or catalogue.is_resumed(learner)
        if fit and (fit.solves or (not is_part and _is_plausible(fit))):
            if Outcome.HUNG in fit.outcomes:
                hung = hung or fit
            elif finding := accounts.finding(fit):
                return finding
    if hung and (finding := accounts.finding(hung)):
        return finding
    if learners and resembles(learners[0], search.goal.cues):
        return Finding(None, accounts.failure(learners[0], errors[0]))
    return Finding(None, accounts.unreadable(program.statements()))


def _is_plausible(fit: Fit) -> bool:
    """Whether code that fails the probes is surely a learner that was called as it expects."""
    callee = fit.bench.callee
    learner = callee.learner
    is_learner = learner.says_it_learns or learner.is_named(f"pla|percep|{callee.goal.cues.named}")
    if fit.worst >= Outcome.MOVED:
        return is_learner or not re.search("err|acc|pred|eval|score|test", learner.own.name.lower())
    return is_learner
