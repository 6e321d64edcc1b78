"""The method for a plain function: replay it on many small cases, and compare."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.random import Generator

from grader.course.assignment import Task
from grader.judge.case import Answer, Case
from grader.judge.checks.outcome import Failure
from grader.judge.checks.trial import TINY_CPU_SECONDS, Trial, generator
from grader.judge.distribution import Algorithm, distribution_of
from grader.judge.evidence import Evidence
from grader.judge.examples import example
from grader.judge.exercise import Exercise
from grader.judge.function import Function, flattened, parts_of
from grader.judge.function_subject import FunctionSubject
from grader.judge.mistake import Change, Mistake
from grader.judge.unusual import Unusual
from grader.result import Feedback

Arguments = tuple[Any, ...]

_LARGEST_EXAMPLE = 100
_CASES_TO_VARY_IN = 8
_MOST_CPU_SECONDS = 60


class _SizedCase(Case):
    """Its work is the count of the numbers in its arguments."""

    @property
    def cpu_seconds(self) -> float:
        """Enough even for a tree that filters a pandas table once for each threshold."""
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


class FunctionExercise(Exercise[FunctionSubject]):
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
        unusual: Callable[[Generator], Iterable[tuple[str, Arguments]]] = lambda _: (),
    ) -> None:
        """`rule` is the right one, or one for each reading of the statement.

        `cases` draws small inputs, simplest first, and `returns` names the parts of the result.
        Each of `rows` names arguments whose rows belong together. To simplify an example, such
        rows are left out for as long as the arguments stay `valid`. For a mistake with no name,
        `at_stake` gives the aspects that a wrong answer to these arguments costs, or None for all.
        Such a function keeps the other points only if `at_work` finds that it does real work.
        `unusual` gives the inputs of `require_any_input`, each after words such as "with k = 51".
        """
        readings = [rule] if isinstance(rule, Function) else list(rule)
        self._names = list(inspect.signature(readings[0].run).parameters)

        def subject(task: Task) -> FunctionSubject:
            return FunctionSubject(
                function=str(task.problem.function),
                rule=readings[0],
                readings=readings,
                common_readings=readings[:3],
                allowed=[reading for reading in readings if reading.suits(task.settings)],
                mistakes=[*mistakes, IGNORES_INPUT],
                opening=[(self._case(args), 1) for args in cases(generator(task, "probes"))],
                returns=returns,
                rows=rows,
                valid=valid,
                slips=("tie",),
                at_stake=at_stake,
                at_work=at_work,
            )

        def tries(task: Task) -> list[Unusual]:
            drawn = unusual(generator(task, "unusual"))
            return [Unusual(kind, self._case(args)) for kind, args in drawn]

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

    def _compare(self, trial: Trial, case: Case) -> None:
        subject = self.subject(trial.task)
        verdict = self.verdict(trial)
        readings = verdict.readings or subject.allowed

        def shown(feedback: Feedback, got: str) -> Feedback:
            if case.work > _LARGEST_EXAMPLE:
                return feedback
            return replace(feedback, example=example(subject, readings[0], case, got))

        try:
            value = trial.call(*case.args.values(), cpu_seconds=case.cpu_seconds)
            answer = subject.read(value, case)
        except Failure as failure:
            failure.feedback = shown(failure.feedback, "no usable result")
            verdict.flaw = verdict.flaw or failure
            raise
        if any(distribution_of(reading, case).chance(answer.values) for reading in readings):
            return
        assert isinstance(readings[0], Function)
        right, got = Answer(flattened(parts_of(readings[0], case))), subject.show(answer, case)
        first = np.argmin(np.isclose(answer.values, right.values)) + 1
        message = f"Your result is wrong. Number {first} in it is the first that differs."
        feedback = shown(Feedback(message, subject.show(right, case), got), got)
        known = [distribution_of(rule, case).chance(answer.values) for rule in verdict.rules]
        raise (
            verdict.own_failure(feedback) if known and not any(known) else verdict.failure(feedback)
        )

    def _case(self, args: Arguments) -> Case:
        # The sandbox carries arrays and Python's own numbers.
        values = [np.array(arg) if np.ndim(arg) else np.asarray(arg).item() for arg in args]
        size = sum(np.size(value) for value in values)
        return _SizedCase(dict(zip(self._names, values, strict=True)), work=size)


@np.errstate(all="ignore")
def _passes_for(right: Algorithm, wrong: Function, subject: FunctionSubject, risk: float) -> bool:
    chance = 1.0
    for case, _ in subject.opening:
        chance *= distribution_of(right, case).chance(flattened(parts_of(wrong, case)) or None)
        if chance < risk:
            return False
    return True
