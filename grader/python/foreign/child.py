"""What a child runs in place of the stated function, when the code is foreign."""

import re
from collections.abc import Callable
from typing import Any

import msgspec
import numpy as np

from grader.python.foreign import describing, readouts
from grader.python.foreign.arguments import Inputs
from grader.python.foreign.callee import Callee, Code
from grader.python.foreign.fitting import Fitter
from grader.python.foreign.learners import Learner
from grader.python.foreign.probes import Outcome
from grader.python.foreign.probing import Fit
from grader.python.foreign.queries import Finding, Follow, Query, Search, Survey
from grader.python.foreign.ranking import likeliest, resembles
from grader.python.foreign.recorder import Floats
from grader.python.foreign.stand_ins import accommodate
from grader.python.foreign.survey import survey
from grader.python.loading import LoadError, Program
from grader.sandbox.calls import FaultKind

_MOST_LEARNERS = 6
_TINY = 8
_FEW_PASSES, _MANY_PASSES = 100, 1000
"""Winnow and the judge's tiny probes need fewer passes than the perceptron's homework may."""


def prepare(program: Program, query: Query) -> Callable[..., Any]:
    if isinstance(query, Survey):
        return lambda: _as_numbers(survey(program, query.stated))
    accommodate()
    if isinstance(query, Follow):
        return _as_stated(Code(program, query.convention.repeated), query)
    return lambda: _as_numbers(_search(Code(program), query))


def _as_numbers(answer: msgspec.Struct) -> list[int]:
    """Only numbers leave the sandbox."""
    return list(msgspec.msgpack.encode(answer))


def _as_stated(code: Code, query: Follow) -> Callable[..., Any]:
    goal, convention = query.goal, query.convention
    callee = Callee(code, code.catalogue.learner(convention.entry), goal)
    readout, no_chance = convention.readout, np.random.default_rng(0)

    def stated(X: Floats, y: Floats, *more: Any) -> Any:
        given = dict(zip(goal.parameters[2:], more, strict=True))
        features = X if goal.cues.multiplies else X[:, 1:]
        is_quick = goal.cues.multiplies or len(y) <= _TINY
        budget, rng = given.get("max_updates", 0), given.get("rng", no_chance)
        inputs = Inputs(features, y, budget, rng, _FEW_PASSES if is_quick else _MANY_PASSES)
        outputs = callee.call(convention.plan, inputs)
        if outputs.get(readout.weights) is None and readouts.source(readout.weights) == "local":
            raise LoadError(FaultKind.UNSUPPORTED, "The grader lost track of your weights.")
        # Code that ends early may then return its weights alone.
        outputs.setdefault(readout.weights, outputs["result whole"])
        w = readouts.weights(readout, outputs)
        count = readouts.count_at(readout.count or "", outputs)
        return (w, count) if "updates" in goal.cues.returns else w

    return stated


def _search(code: Code, search: Search) -> Finding:
    catalogue = code.catalogue
    learners = likeliest(catalogue, search)[:_MOST_LEARNERS]
    hung: tuple[Learner, Finding] | None = None
    errors: list[str | None] = []
    for learner in learners:
        # What never ends may be an experiment round the learner, but no other learner replaces it.
        if hung and not (hung[0].calls(learner) and learner.says_it_learns):
            continue
        code.recorder.repeated.clear()
        try:
            fitter = Fitter(Callee(code, learner, search.goal))
        except Exception as error:
            errors.append(f"{type(error).__name__}: {error}")
            continue
        fit = fitter.best()
        errors.append(fitter.first_error)
        is_part = any(map(learner.is_part_of, learners)) or catalogue.is_resumed(learner)
        if fit and fit.plan.per_example and any(other.calls(learner) for other in learners):
            # The loop is the student's own, and may be where the mistake is.
            continue
        if fit and (fit.solves or (not is_part and _is_plausible(fit))):
            if Outcome.HUNG not in fit.outcomes:
                return describing.finding(fit)
            hung = hung or (learner, describing.finding(fit))
    if hung:
        return hung[1]
    if learners and resembles(learners[0], search.goal.cues):
        return Finding(None, describing.failure(learners[0], errors[0]))
    return Finding(None, describing.unreadable(code.program.statements()))


def _is_plausible(fit: Fit) -> bool:
    """Whether code that fails the probes is surely a learner that was called as it expects."""
    callee = fit.prober.callee
    learner = callee.learner
    is_learner = learner.says_it_learns or learner.is_named(f"pla|percep|{callee.goal.cues.named}")
    if fit.worst >= Outcome.MOVED:
        return is_learner or not re.search("err|acc|pred|eval|score|test", learner.own.name.lower())
    return is_learner
