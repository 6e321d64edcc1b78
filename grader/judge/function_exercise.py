"""The exercise for an algorithm that is a plain function: run it on many cases, and compare."""

import dataclasses
import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.random import Generator

from grader.cache import digest
from grader.course.assignment import Task
from grader.judge.case import Answer, Case
from grader.judge.checks.outcome import Failure
from grader.judge.checks.trial import TINY_CPU_SECONDS, Trial, generator
from grader.judge.distribution import Algorithm, can_give, close, distance, distribution_of
from grader.judge.evidence import Evidence
from grader.judge.exercise import Exercise
from grader.judge.explaining.examples import example
from grader.judge.function import Function, OpenFunction, flattened, parts_of
from grader.judge.function_subject import FunctionSubject
from grader.judge.loop import LoopProbes
from grader.judge.mistake import Change, Mistake
from grader.judge.sampling import compare_samples
from grader.judge.subject import ANY_INPUT
from grader.judge.text import number
from grader.judge.unusual import Unusual
from grader.judge.verdict import TEST_SHARE, Verdict
from grader.result import Feedback

Arguments = tuple[Any, ...]

_LARGEST_EXAMPLE = 100
_CASES_TO_VARY_IN = 8
_MOST_CPU_SECONDS = 60
_RUNS_IF_RANDOM, _MOST_RUNS, _RUNS_IN_ALL = 20, 600, 3000
"""A mistake that nobody foresaw may change only the odds, and those take many runs to see."""
_MOST_SAMPLED = 100
"""Inputs that `require_on` may sample, within its share of the risk."""
_TELLING = 0.05
"""In nats for each run."""


class _SizedCase(Case):
    """A case whose work is the count of the numbers in its arguments."""

    @property
    def cpu_seconds(self) -> float:
        """Its time limit: enough for a tree that filters a pandas table once for each threshold."""
        return min(TINY_CPU_SECONDS + self.work / 50, _MOST_CPU_SECONDS)


def _is_constant(evidence: Evidence) -> bool:
    answers = defaultdict(list)
    for _, answer in evidence.answers():
        answers[len(answer.values)].append(answer.values)
    compared = sum(len(same_size) - 1 for same_size in answers.values())
    return compared >= _CASES_TO_VARY_IN and all(len(set(a)) == 1 for a in answers.values())


IGNORES_INPUT = Mistake(
    "not-this-algorithm",
    "Your answer does not depend on the input.",
    hint="The grader's inputs are not the homework's, so compute the answer from the arguments.",
    grave=True,
    sign=_is_constant,
)

NOT_RANDOM = Mistake(
    "not-random",
    "Every call gives the same result, where the random choices should make it vary.",
    hint="Check that `rng` decides what comes next, and that your function sets no seed.",
    sign=lambda evidence: evidence.repeats_itself,
)


class FunctionExercise(Exercise[FunctionSubject]):
    """The exercise for a `Function`, made from its cases and its known mistakes."""

    def __init__(
        self,
        rule: Function | Sequence[Function],
        cases: Callable[[Generator], Iterable[Arguments]],
        mistakes: Sequence[Mistake] = (),
        *,
        returns: Sequence[str] = ("result",),
        rows: Sequence[Sequence[str]] = (),
        valid: Callable[..., bool] = lambda *_: True,
        at_stake: Callable[..., Iterable[str] | None] = lambda *_: None,
        at_work: Callable[[Evidence], bool] | None = None,
        loop_probes: LoopProbes | None = None,
        unusual: Callable[[Generator], Iterable[tuple[str, Arguments]]] = lambda _: (),
        infinite: bool = False,
    ) -> None:
        """`rule` is the right one, or one for each reading of the statement.

        `cases` draws small inputs, simplest first, and `returns` names the parts of the result.
        Each of `rows` names arguments whose rows belong together. To simplify an example, such
        rows are left out for as long as the arguments stay `valid`. For a mistake with no name,
        `at_stake` gives the aspects that a wrong answer to these arguments costs, or None for all.
        Such a function keeps the other points only if `at_work` finds that it does real work, or
        `loop_probes` show a learning loop. With neither, it must often be right.
        `unusual` gives the inputs of `require_any_input`, each after words such as "with k = 51".
        With `infinite`, the result may hold ±∞.
        """
        readings = [rule] if isinstance(rule, Function) else list(rule)
        self._is_listed = not isinstance(readings[0], OpenFunction)
        self._names = list(inspect.signature(readings[0].run).parameters)

        def subject(task: Task) -> FunctionSubject:
            drawn = [self._case(args) for args in cases(generator(task, "probes"))]
            large = [case for case in drawn if _needs_sampling(readings, case)]
            small = [case for case in drawn if case not in large]
            varied = [case for case in small if case.is_random]
            runs = min(max(_RUNS_IN_ALL // max(len(varied), 1), _RUNS_IF_RANDOM), _MOST_RUNS)
            if not small:
                raise ValueError("every case has too many runs to list, so add some with few draws")
            return FunctionSubject(
                function=str(task.problem.function),
                rule=readings[0],
                readings=readings,
                common_readings=readings[:3],
                allowed=[reading for reading in readings if reading.suits(task.settings)],
                mistakes=[*mistakes, IGNORES_INPUT, *[NOT_RANDOM] * bool(varied)],
                opening=[(case, runs if case in varied else 1) for case in small],
                pool=varied if self._is_listed else [],
                sampled=large,
                infinite=infinite,
                returns=returns,
                rows=rows,
                valid=valid,
                slips=("tie",),
                at_stake=at_stake,
                at_work=at_work,
                loop=loop_probes,
            )

        def tries(task: Task) -> list[Unusual]:
            drawn = unusual(generator(task, "unusual"))
            found = ((kind, self._case(args)) for kind, args in drawn)
            return [Unusual(kind, c, _RUNS_IF_RANDOM if c.is_random else 1) for kind, c in found]

        super().__init__(subject, tries)

    def require_on(self, trial: Trial, *inputs: Arguments) -> None:
        """Fails unless the function is right on these too: a rare case, or homework-size data.

        A mistake that is already found costs nothing more here.
        """
        verdict = self.verdict(trial)
        verdict.require_working()
        for args in inputs:
            self._compare(trial, self._case(args))

    def unseen(self, task: Task) -> Iterator[tuple[str, Change]]:
        """The labels and variations of mistakes that would pass for right on all of the cases."""
        subject = self.subject(task)
        for mistake in subject.mistakes:
            for change in mistake.variations:
                wrong = replace(subject.rule, **change)
                if any(_passes_for(right, wrong, subject, task.risk) for right in subject.readings):
                    yield mistake.label, change

    def _examine(self, trial: Trial) -> Verdict:
        """Judges the function on the small cases, and then on those that have to be sampled."""
        verdict, subject = super()._examine(trial), self.subject(trial.task)
        risk = trial.task.risk * TEST_SHARE / max(len(subject.sampled), 1)
        for case in subject.sampled if verdict.readings and not verdict.flaw else ():
            failures = [_sampled(trial, subject, rule, case, risk) for rule in verdict.readings]
            if all(failures):
                verdict.flaw = failures[0]
                verdict.fatal = None if ANY_INPUT in trial.aspects else verdict.flaw
                break
        return verdict

    def _compare(self, trial: Trial, case: Case) -> None:
        subject = self.subject(trial.task)
        verdict = self.verdict(trial)
        readings = verdict.readings or subject.allowed

        def shown(feedback: Feedback, got: str) -> Feedback:
            if case.work > _LARGEST_EXAMPLE:
                return feedback
            return replace(feedback, example=example(subject, readings[0], case, got))

        if _needs_sampling([subject.rule], case):
            risk = trial.task.risk * TEST_SHARE / _MOST_SAMPLED
            failures = [_sampled(trial, subject, rule, case, risk) for rule in readings]
            if failures[0] and all(failures):
                raise verdict.failure(failures[0].feedback, *failures[0].mistakes)
            return
        try:
            value = trial.call(*case.args.values(), cpu_seconds=case.cpu_seconds)
            answer = subject.read(value, case)
        except Failure as failure:
            failure.feedback = shown(failure.feedback, "no usable result")
            verdict.flaw = verdict.flaw or failure
            raise
        if can_give(readings, case, answer.values):
            return
        assert isinstance(readings[0], Function)
        right, got = Answer(flattened(parts_of(readings[0], case))), subject.show(answer, case)
        first = np.argmin([*map(close, zip(answer.values), zip(right.values))]) + 1
        yours, due = (number(each.values[first - 1]) for each in (answer, right))
        message = f"Your result is wrong. Number {first} in it is {yours}, and should be {due}."
        feedback = shown(Feedback(message, subject.show(right, case), got), got)
        known = [distribution_of(rule, case).chance(answer.values) for rule in verdict.rules]
        raise (
            verdict.own_failure(feedback) if known and not any(known) else verdict.failure(feedback)
        )

    def _case(self, args: Arguments) -> Case:
        # The sandbox carries arrays and Python's own numbers.
        values = [np.array(arg) if np.ndim(arg) else np.asarray(arg).item() for arg in args]
        size = sum(np.size(value) for value in values)
        case = _SizedCase(dict(zip(self._names, values, strict=True)), work=size)
        if case.is_random and self._is_listed:
            return dataclasses.replace(case, stored_as=digest(case.given(None)))
        return case


def _needs_sampling(readings: Sequence[Function], case: Case) -> bool:
    return case.is_random and any(distribution_of(rule, case).cut_short for rule in readings)


def _sampled(
    trial: Trial, subject: FunctionSubject, rule: Algorithm, case: Case, risk: float
) -> Failure | None:
    assert isinstance(rule, Function)
    try:
        compare_samples(trial, subject, rule, case, risk)
    except Failure as failure:
        return failure
    return None


@np.errstate(all="ignore")
def _passes_for(right: Algorithm, wrong: Function, subject: FunctionSubject, risk: float) -> bool:
    chance = 1.0
    for case, _ in subject.opening:
        if case.is_random:
            both = distribution_of(right, case), distribution_of(wrong, case)
            if isinstance(wrong, OpenFunction) or distance(*both) > _TELLING:
                return False
            continue
        chance *= distribution_of(right, case).chance(flattened(parts_of(wrong, case)) or None)
        if chance < risk:
            return False
    return True
