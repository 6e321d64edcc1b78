"""What a problem's checks call: the method, applied once to each submission."""

import functools
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from grader.course.assignment import Task
from grader.judge.checks.outcome import FollowOn
from grader.judge.checks.trial import Trial
from grader.judge.examining import examine
from grader.judge.subject import Subject
from grader.judge.unusual import Unusual, try_unusual
from grader.judge.verdict import Verdict
from grader.result import Feedback, Status

S = TypeVar("S", bound=Subject)

_NOT_ON_EVERY_INPUT = Feedback("These points are for a function that is right on every input.")


class Exercise(Generic[S]):
    def __init__(
        self,
        subject: Callable[[Task], S],
        unusual: Callable[[Task], Sequence[Unusual]] = lambda _: (),
    ) -> None:
        self.subject = functools.lru_cache(maxsize=2)(subject)
        self.unusual = functools.lru_cache(maxsize=2)(unusual)

    def subject_for(self, trial: Trial) -> S:
        """The subject, as it applies to this function."""
        return self.subject(trial.task)

    def verdict(self, trial: Trial) -> Verdict:
        return trial.once(self._examine)

    def require_running(self, trial: Trial) -> None:
        """Fails if the function is missing, crashes, hangs or returns the wrong form."""
        verdict = self.verdict(trial)
        if verdict.broken:
            raise verdict.broken
        if verdict.fatal:
            raise FollowOn(verdict.fatal, Feedback(), charged=True, status=Status.SKIPPED)

    def require_learning(self, trial: Trial) -> None:
        """Fails if the function does not do the algorithm's work, rightly or wrongly."""
        if fatal := self.verdict(trial).fatal:
            raise fatal

    def require(self, trial: Trial, aspect: str = "answer") -> None:
        """Fails if the function makes a mistake in this aspect."""
        self.verdict(trial).require(aspect)

    def require_any_input(self, trial: Trial) -> None:
        """Fails unless the algorithm is right on every input so far, and on the unusual ones."""
        verdict = self.verdict(trial)
        if verdict.fatal:
            raise verdict.fatal
        if flaw := verdict.flaw or trial.fault:
            is_held = flaw.status is Status.NEEDS_REVIEW
            raise flaw if is_held else FollowOn(flaw, _NOT_ON_EVERY_INPUT, charged=True)
        try_unusual(trial, self.subject_for(trial), verdict, self.unusual_for(trial))

    def unusual_for(self, trial: Trial) -> Sequence[Unusual]:
        """The unusual inputs that this function can be given."""
        tries = self.unusual(trial.task)
        own_x0 = trial.adapted and trial.adapted.own_x0
        return [each for each in tries if not own_x0 or (each.case.X[:, 0] == 1).all()]

    def _examine(self, trial: Trial) -> Verdict:
        subject = self.subject_for(trial)
        trial.returns = subject.returns
        return examine(trial, subject)
