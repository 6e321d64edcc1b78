"""Runs a linear learner on the homework's data, for the checks of its outcome."""

import contextlib
import functools
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from grader.checks.outcome import Failure
from grader.checks.trial import Trial, generator
from grader.course.assignment import Task
from grader.linear.homework import Homework
from grader.linear.learner import Learner
from grader.linear.mistakes.updating import IGNORES_DATA
from grader.linear.probes import Points
from grader.linear.subject import LinearSubject
from grader.method.case import Answer, Case
from grader.method.exercise import Exercise
from grader.method.verdict import Verdict, named
from grader.result import Feedback, Note
from reference.scoring import Floats, with_x0

_CPU_SECONDS_FOR_RUNS = 6.0


class LinearExercise(Exercise[LinearSubject]):
    def __init__(
        self, subject: Callable[[Task], LinearSubject], *, data: Callable[[Generator], Points]
    ) -> None:
        """`data` generates the homework's data, without x0, when no file is given."""
        super().__init__(subject)
        self._data = data
        self.homework = functools.lru_cache(maxsize=2)(self._homework)

    def case(self, task: Task, X: Floats, y: Floats) -> Case:
        """The function's arguments for these points, which have no x0 yet."""
        subject = self.subject(task)
        args = subject.opening[0][0].args
        settings = {name: task.settings[name] for name in args if name in task.settings}
        return Case(args | settings | {"X": with_x0(X) if subject.has_x0 else X, "y": y})

    def readings(self, trial: Trial) -> list[Learner]:
        """Those that the function may follow. For a wrong one, those that it should."""
        found = self.verdict(trial).readings
        allowed = self.subject(trial.task).allowed
        return [
            r for r in found or allowed if isinstance(r, Learner) and (found or r.tie != "coin")
        ]

    def runs(self, trial: Trial) -> list[Answer]:
        """The function's answers on the homework's data: fewer of them, if it is slow."""
        self.verdict(trial).require_working()
        return trial.once(self._runs)

    def run(self, trial: Trial, case: Case, runs: int = 1) -> list[Answer]:
        """The function's answers on other data, which must be small."""
        self.verdict(trial).require_working()
        return self._answers(trial, case, runs, case.cpu_seconds)[0]

    def _homework(self, task: Task) -> Homework:
        X, y = (task.data.X, task.data.y) if task.data else self._data(generator(task, "homework"))
        return Homework(task, self.case(task, X, y))

    def _runs(self, trial: Trial) -> list[Answer]:
        case, seconds = self.homework(trial.task).case, self._cpu_seconds(trial.task)
        answers, used = self._answers(trial, case, 1, seconds)
        wanted = trial.task.settings.get("runs", 1)
        runs = min(wanted, 1 + int(_CPU_SECONDS_FOR_RUNS / max(used, 1e-6)))
        if runs < wanted:
            trial.notes.append(Note("slow", "Your code is slow, so it was run fewer times."))
        return answers + (self._answers(trial, case, runs - 1, seconds)[0] if runs > 1 else [])

    def _cpu_seconds(self, task: Task) -> float:
        reading = self.subject(task).allowed[0]
        assert isinstance(reading, Learner)
        return self.homework(task).cpu_seconds(reading)

    def _answers(
        self, trial: Trial, case: Case, runs: int, seconds: float
    ) -> tuple[list[Answer], float]:
        reply = trial.repeat(case.arguments, runs=runs, cpu_seconds=seconds)
        subject = self.subject(trial.task)
        return [subject.read(value, case) for value in reply.values], reply.cpu_seconds

    def _examine(self, trial: Trial) -> Verdict:
        verdict = super()._examine(trial)
        broken = verdict.broken
        if not broken or broken.mistakes not in (("crashed",), ("bad-return",)):
            return verdict
        cause = self._tied_to_homework(trial, broken)
        return Verdict(fatal=cause, broken=cause) if cause else verdict

    def _tied_to_homework(self, trial: Trial, broken: Failure) -> Failure | None:
        """Why a function that breaks on the probes works on the homework, if it does."""
        case = self.homework(trial.task).case
        (n, d), X, y = case.X.shape, case.X, case.y

        def answer(X: Floats, y: Floats) -> Answer | None:
            other = replace(case, args=case.args | {"X": X, "y": y})
            plan = tuple(other.args.values()), 1, self._cpu_seconds(trial.task)
            with contextlib.suppress(Failure):
                for value in trial.attempt([plan])[0].values:
                    return self.subject(trial.task).read(value, other)
            return None

        if (usual := answer(X, y)) is None:
            return None
        if answer(X[: n // 2], y[: n // 2]) and answer(np.column_stack([X, np.zeros(n)]), y):
            return None
        if answer(X, np.full(n, -y[0])) == usual == answer(X, np.full(n, y[0])):
            return named(IGNORES_DATA)
        feedback = Feedback(
            f"Your function works when X is {n} × {d}, and fails when it has another shape.",
            got=broken.feedback.message,
            hint="Take N and d from X.shape.",
            excerpt=broken.feedback.excerpt,
        )
        return Failure(feedback, "hard-coded-shape")
