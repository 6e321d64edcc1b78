"""Runs a linear learner on the homework's data, for the checks of its outcome."""

import contextlib
import functools
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from msgspec import structs
from numpy.random import Generator

from grader.course.assignment import Task
from grader.judge.case import Answer, Case
from grader.judge.checks.outcome import Failure, Unjudged
from grader.judge.checks.trial import Adapted, Runs, Trial, generator
from grader.judge.exercise import Exercise
from grader.judge.explaining.sightings import no_answer
from grader.judge.subject import ANY_INPUT
from grader.judge.unusual import LARGE, Unusual
from grader.judge.verdict import Verdict
from grader.linear.adapting import adapted_subject, with_allowances
from grader.linear.homework import MOST_CPU_SECONDS, Homework
from grader.linear.learner import Learner
from grader.linear.mistakes.updating import IGNORES_DATA
from grader.linear.probes import Points, fitted
from grader.linear.subject import LinearSubject
from grader.result import Feedback, Note, Status
from reference.scoring import Floats, with_x0

_CPU_SECONDS_FOR_RUNS = 3.0
_TIME_FOR_FIXED_PASSES = 6
"""Adapted code may go on long after it has learnt, so it gets this multiple of the time."""
_TIMES_LARGER = 10
_SHOWN_BY = {"update": "w", "count": "updates"}
_NAMES = {"w": "its weights", "updates": "its count of updates"}


class LinearExercise(Exercise[LinearSubject]):
    """The exercise for a `Learner`, which is also run on data of the homework's size."""

    def __init__(
        self,
        subject: Callable[[Task], LinearSubject],
        *,
        data: Callable[[int, int, Generator], Points],
        shape: tuple[int, int],
    ) -> None:
        """When no file is given, `data` generates homework data of this shape, without x0."""
        super().__init__(subject, self._unusual)
        self._data, self._shape = data, shape
        self._homework = functools.lru_cache(maxsize=2)(self._make_homework)

    def subject_for(self, trial: Trial) -> LinearSubject:
        stated = self.subject(trial.task)
        return adapted_subject(stated, trial.adapted) if trial.adapted else stated

    def require(self, trial: Trial, aspect: str = "answer") -> None:
        super().require(trial, aspect)
        self.require_exposed(trial, _SHOWN_BY.get(aspect))

    def require_any_input(self, trial: Trial) -> None:
        self.require_exposed(trial, None)
        is_sound = not (self.verdict(trial).flaw or trial.fault)
        try:
            super().require_any_input(trial)
        except Failure as failure:
            if not (is_sound and trial.is_lenient):
                raise
            # Its own course may not have asked for such inputs, and the call may be at fault.
            trial.notes.append(Note("unusual-input", failure.feedback.message))
            raise Unjudged("Your code was not written for such inputs.") from None

    def unusual_for(self, trial: Trial) -> Sequence[Unusual]:
        tries = super().unusual_for(trial)
        if trial.is_lenient:
            tries = [each for each in tries if each.case.work < LARGE and len(each.case.y) > 1]
        fits = ((each, fitted(each.case, trial.adapted)) for each in tries)
        return [replace(each, case=case) for each, case in fits if case]

    def require_exposed(self, trial: Trial, part: str | None) -> None:
        """Leaves the calling check unjudged if the code does not give this part of its answer."""
        if fatal := self.verdict(trial).fatal:
            raise fatal
        if part and part in self.subject_for(trial).unexposed:
            raise Unjudged(f"Your code does not give {_NAMES[part]}, so this was not judged.")

    def homework(self, trial: Trial) -> Homework:
        return self._homework(trial.task, trial.adapted or Adapted())

    def case(self, trial: Trial, X: Floats, y: Floats, **args: float) -> Case | None:
        """The function's arguments for these points, which have no x0 yet, if it can take them."""
        case = self._case(trial.task, X, y)
        return fitted(replace(case, args=case.args | args, horizon=500, work=1000), trial.adapted)

    def readings(self, trial: Trial) -> list[Learner]:
        """The readings that the function may follow, or for a wrong one, those that it should."""
        found = self.verdict(trial).readings
        rules = [r for r in found or self.subject_for(trial).allowed if isinstance(r, Learner)]
        return [structs.replace(r, reports=None) for r in rules if found or r.tie != "coin"]

    def runs(self, trial: Trial) -> list[Answer]:
        """The function's answers on the homework's data: fewer of them, if it is slow."""
        self.verdict(trial).require_working()
        return trial.once(self._runs)

    def counts(self, trial: Trial) -> list[float]:
        return list(map(self.subject_for(trial).count, self.runs(trial)))

    def run(self, trial: Trial, case: Case, runs: int = 1, seconds: float = 0) -> list[Answer]:
        """The function's answers on other data, which must be small. `seconds` limits a run."""
        self.verdict(trial).require_working()
        try:
            return self._answers(trial, case, runs, seconds or case.cpu_seconds)[0]
        except Failure as failure:
            show = functools.partial(no_answer, trial, self.subject_for(trial), case, failure)
            failure.show = failure.show or show
            raise

    def _case(self, task: Task, X: Floats, y: Floats) -> Case:
        subject = self.subject(task)
        args = subject.opening[0][0].args
        settings = {name: task.settings[name] for name in args if name in task.settings}
        return Case(args | settings | {"X": with_x0(X) if subject.has_x0 else X, "y": y})

    def _unusual(self, task: Task) -> list[Unusual]:
        return list(self.subject(task).unusual(*(_TIMES_LARGER * size for size in self._shape)))

    def _make_homework(self, task: Task, adapted: Adapted) -> Homework:
        x0 = self.subject(task).has_x0
        n, d = task.data.X.shape if task.data else self._shape
        shape = adapted.rows or n, adapted.columns - x0 if adapted.columns else d
        if task.data and shape == (n, d):
            return Homework(task, self._case(task, task.data.X, task.data.y), task.data.name)
        X, y = self._data(*shape, generator(task, "homework"))
        return Homework(task, self._case(task, X, y), "generated data")

    def _runs(self, trial: Trial) -> list[Answer]:
        homework = self.homework(trial)
        # Another course's order takes about as long as the stated one, and is slow to simulate.
        stated = structs.replace(
            self.readings(trial)[0], order=self.subject(trial.task).learner.order
        )
        case, seconds = homework.case, homework.cpu_seconds(stated)
        seconds *= _TIME_FOR_FIXED_PASSES if trial.adapted else 1
        try:
            answers, used = self._answers(trial, case, 1, seconds)
        except Failure as failure:
            if seconds >= MOST_CPU_SECONDS and "never-halts" in failure.mistakes:
                # The data may need more time than the grader gives, so this proves no hang.
                failure.status, failure.mistakes = Status.NEEDS_REVIEW, ()
            raise
        # More runs would serve only to compare their E_in with the reference's.
        is_compared = "e-in" not in self.verdict(trial).unjudged
        wanted = trial.task.settings.get("runs", 1) if is_compared else 1
        runs = min(wanted, 1 + int(_CPU_SECONDS_FOR_RUNS / max(used, 1e-6)))
        if runs < wanted:
            trial.notes.append(Note("slow", "Your code is slow, so it was run fewer times."))
        return answers + (self._answers(trial, case, runs - 1, seconds)[0] if runs > 1 else [])

    def _answers(
        self, trial: Trial, case: Case, runs: int, seconds: float
    ) -> tuple[list[Answer], float]:
        subject = self.subject_for(trial)
        rounds = subject.learner.most_rounds(case)
        reply = trial.repeat(case.arguments, runs=runs, cpu_seconds=seconds, most_rounds=rounds)
        return [subject.read(value, case) for value in reply.values], reply.cpu_seconds

    def _examine(self, trial: Trial) -> Verdict:
        verdict = super()._examine(trial)
        verdict = (
            with_allowances(trial, self.subject_for(trial), verdict)
            if trial.is_lenient
            else verdict
        )
        if rate := next(
            (r.rate for r in verdict.readings if isinstance(r, Learner) and r.rate != 1), 0
        ):
            message = f"Your steps are {rate:g} times y·x. That scales w, and changes nothing else."
            trial.notes.append(Note("learning-rate", message))
        broken = verdict.fatal
        if not broken or broken.mistakes not in (("crashed",), ("bad-return",)):
            return verdict
        return self._tied_to_homework(trial, broken) or verdict

    def _tied_to_homework(self, trial: Trial, broken: Failure) -> Verdict | None:
        """The verdict on a function that breaks on the probes, if it works on the homework."""
        case = self.homework(trial).case
        (n, d), X, y = case.X.shape, case.X, case.y

        def answer(X: Floats, y: Floats) -> Answer | None:
            other = replace(case, args=case.args | {"X": X, "y": y})
            with contextlib.suppress(Failure):
                (reply,) = trial.attempt([Runs(other.arguments, 1, _CPU_SECONDS_FOR_RUNS)])
                for value in reply.values:
                    return self.subject_for(trial).read(value, other)
            return None

        if trial.adapted or (usual := answer(X, y)) is None:
            return None
        few = [y.argmin(), y.argmax()] * 2
        rows = None if answer(X[few], y[few]) else n
        narrower, wider = np.c_[X[:, 0], y > 0], np.c_[X, np.zeros(n)]
        columns = None if answer(wider, y) and answer(narrower, y) else d
        if not (rows or columns):
            return None
        if answer(X, np.full(n, -y[0])) == usual == answer(X, np.full(n, y[0])):
            return Verdict(fatal=IGNORES_DATA.failure())
        feedback = Feedback(
            f"Your function works when X is {n} × {d}, and fails when it has another shape.",
            got=broken.feedback.message,
            hint="Take N and d from X.shape.",
            excerpt=broken.feedback.excerpt,
        )
        cause = Failure(feedback, "hard-coded-shape")
        if ANY_INPUT in trial.aspects:
            trial.adapted = Adapted(rows=rows, columns=columns)
            if not (verdict := super()._examine(trial)).fatal:
                return verdict.rarely_broken_by(cause)
        return Verdict(fatal=cause, broken=cause)
