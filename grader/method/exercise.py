"""What a problem's checks call: the method, applied once to each submission."""

import functools
from collections.abc import Callable
from typing import Generic, TypeVar

from grader.checks.trial import Trial
from grader.course.assignment import Task
from grader.method.subject import Subject
from grader.method.verdict import Verdict, examine

S = TypeVar("S", bound=Subject)


class Exercise(Generic[S]):
    def __init__(self, subject: Callable[[Task], S]) -> None:
        self.subject = functools.lru_cache(maxsize=2)(subject)

    def subject_for(self, trial: Trial) -> S:
        """The subject, as it applies to this function."""
        return self.subject(trial.task)

    def verdict(self, trial: Trial) -> Verdict:
        return trial.once(self._examine)

    def require_running(self, trial: Trial) -> None:
        """Fails if the function is missing, crashes, hangs or returns the wrong form."""
        if broken := self.verdict(trial).broken:
            raise broken

    def require(self, trial: Trial, aspect: str = "answer") -> None:
        """Fails if the function makes a mistake in this aspect."""
        self.verdict(trial).require(aspect)

    def _examine(self, trial: Trial) -> Verdict:
        return examine(trial, self.subject_for(trial))
