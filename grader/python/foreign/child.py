"""What a child runs in place of the stated function, when the code is foreign."""

from collections.abc import Callable
from typing import Any

import msgspec
import numpy as np

from grader.python.foreign import describing, readouts
from grader.python.foreign.arguments import Inputs
from grader.python.foreign.callee import Callee, Code
from grader.python.foreign.fitting import Fit, best_fit
from grader.python.foreign.learners import DRAWS_AN_ORDER, Catalogue, Learner, names_a_learner
from grader.python.foreign.outputs import Floats, source
from grader.python.foreign.probing import Prober
from grader.python.foreign.queries import Finding, Follow, Query, Search, Survey
from grader.python.foreign.ranking import likeliest, resembles
from grader.python.foreign.stand_ins import accommodate
from grader.python.foreign.survey import survey
from grader.python.loading import LoadError, Program
from grader.python.loading.parsing import Broken
from grader.sandbox.calls import FaultKind

_LITTLE_WORK, _MUCH_WORK = 80_000, 250_000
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
        if goal.cues.lists_lengths:
            return readouts.lengths_at(
                convention.count or "", outputs, is_padded=convention.is_padded
            )
        if source(readout.weights) == "result":
            # Code that ends early may then return its weights alone.
            outputs.setdefault(readout.weights, outputs["result whole"])
        w = readouts.weights(readout, outputs)
        if w is None and source(readout.weights) == "local":
            raise LoadError(FaultKind.UNSUPPORTED, "The grader lost track of your weights.")
        count = readouts.count_at(convention.count or "", outputs)
        if goal.cues.learns_threshold and w is not None:
            return w[1:], w[0], count
        return (w, count) if "updates" in goal.cues.returns else w

    return stated


def _search(code: Code, search: Search) -> Finding:
    """The first learner that learns the probes as the problem asks, or else the likeliest.

    It raises the code's own error if that keeps any learner from running, however it is called.
    """
    catalogue = code.catalogue
    learners = likeliest(catalogue, search)
    best: tuple[Fit, Finding] | None = None
    errors: list[BaseException] = []
    for place, learner in enumerate(learners):
        if best and not _may_replace(learner, best[0]):
            continue
        code.recorder.repeated.clear()
        try:
            prober = Prober(Callee(code, learner, search.goal))
        except Exception as error:
            errors.append(error)
            continue
        fit = best_fit(prober, _LITTLE_WORK if best or place > 1 else _MUCH_WORK)
        errors += prober.errors.values()
        if not fit or (fit.plan.per_example and any(other.calls(learner) for other in learners)):
            # The loop round a learner of one example may be where the mistake is.
            continue
        if fit.learns and fit.suits:
            return _finding(code, fit, learners)
        is_surer = not best or _sureness(fit) > _sureness(best[0])
        if is_surer and (fit.learns or _is_whole_learner(fit, learners, catalogue)):
            best = fit, _finding(code, fit, learners)
    if best:
        return best[1]
    if search.is_sole_problem:
        _raise_own_error(code, learners, errors)
    if learners and resembles(learners[0], search.goal.cues):
        return Finding(None, describing.failure(learners[0], errors))
    names = (name for s in code.program.statements() if isinstance(s, Broken) for name in s.names)
    return Finding(None, describing.syntax_error(next(filter(names_a_learner, names), None)))


def _may_replace(learner: Learner, fit: Fit) -> bool:
    """Whether `fit` may have fallen short only because `learner` is the code that is meant."""
    tried = fit.prober.callee.learner
    # What never ends may be an experiment round the learner.
    is_inside = not fit.halts and tried.calls(learner) and learner.says_it_learns
    is_another_run = bool(tried.section and learner.section)
    # A caller would read one file as both the training set and the test set.
    is_caller = learner.calls(tried) and not fit.prober.callee.test_sets(fit.plan)
    return not fit.suits or fit.is_guess or is_caller or is_inside or is_another_run


def _sureness(fit: Fit) -> tuple[bool, ...]:
    return fit.is_confirmed, not fit.is_unsure, fit.suits


def _is_whole_learner(fit: Fit, learners: list[Learner], catalogue: Catalogue) -> bool:
    """Whether code that fails the probes is surely meant to learn them, with no help."""
    learner, cues = fit.prober.callee.learner, fit.prober.callee.goal.cues
    is_named = learner.says_it_learns or learner.is_named(f"pla|percep|{cues.named}")
    is_part = any(map(learner.is_part_of, learners)) or catalogue.is_resumed(learner)
    # One pass is a whole Winnow, whatever calls it.
    is_part &= not (cues.multiplies and learner.says_it_learns)
    return not is_part and (is_named or (fit.is_confirmed and not learner.is_named("test|eval")))


def _raise_own_error(code: Code, learners: list[Learner], errors: list[BaseException]) -> None:
    """Raises a syntax error if there is nothing else to run, or that of a name never set."""
    for error in errors:
        if isinstance(error, NameError) and error.name and code.catalogue.lacks(error.name):
            raise error
    for file in () if learners else code.program.files():
        for each in (s for s in code.program.script(file) if isinstance(s, Broken)):
            code.program.compiled(file, each, each)


def _finding(code: Code, fit: Fit, learners: list[Learner]) -> Finding:
    callee, learner = fit.prober.callee, fit.prober.callee.learner
    # The random order that is missing, or unwanted, may be the doing of other code in the file.
    draws = code.catalogue.calls(learner.entry.file, DRAWS_AN_ORDER)
    is_others = draws if callee.goal.is_random else learner.is_driver
    found = describing.finding(fit, is_guess=fit.is_unsure or (is_others and not fit.suits))
    runs = sum(bool(each.section) for each in learners)
    return msgspec.structs.replace(found, is_one_of_several=bool(learner.section) and runs > 1)
