"""What a problem's checks call: the method, applied once to each submission."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, Self, TypeVar

from grader.course.assignment import Task
from grader.judge.case import Answer, Case
from grader.judge.checks.definition import Body, Check
from grader.judge.checks.outcome import FollowOn
from grader.judge.checks.trial import Trial
from grader.judge.distribution import Algorithm, make_room
from grader.judge.examining import examine
from grader.judge.explaining.examples import example
from grader.judge.explaining.explain import Explainer
from grader.judge.subject import ANY_INPUT, Subject
from grader.judge.unusual import Unusual, try_unusual
from grader.judge.verdict import TEST_SHARE, Verdict
from grader.result import Example, Feedback, Status

S = TypeVar("S", bound=Subject)

_TITLES = {
    "runs": "Runs, and returns what the statement asks for",
    "learns": "Works its answer out as the algorithm does",
    ANY_INPUT: "Is right on every input, large and unusual ones included",
}
_ONLY_WITH_THE_ALGORITHM = Feedback("It runs, but that earns points only with the algorithm in it.")
_NOT_ON_EVERY_INPUT = Feedback(
    "These points are for a function that is right on every input. "
    "That mistake shows that yours is not."
)


class Exercise(Generic[S]):
    """Examines each submission once, and lets a problem's checks read the verdict."""

    def __init__(
        self,
        subject: Callable[[Task], S],
        unusual: Callable[[Task], Sequence[Unusual]] = lambda _: (),
    ) -> None:
        self.subject = functools.lru_cache(maxsize=2)(subject)
        self.unusual = functools.lru_cache(maxsize=2)(unusual)

    def check(
        self, what: str | Callable[[Self, Trial], Feedback | None], weight: float, title: str = ""
    ) -> Check:
        """A check of one aspect, or one that calls `what`. Its id is the name that it is given.

        Besides its mistakes' aspects, every exercise has "runs", "learns" and "any-input".
        """
        if callable(what):
            return Check("", title, weight, functools.partial(what, self), self)
        special: dict[str, Body] = {
            "runs": self.require_running,
            "learns": self.require_learning,
            ANY_INPUT: self.require_any_input,
        }
        body = special.get(what, functools.partial(self.require, aspect=what))
        return Check("", title or _TITLES.get(what, what), weight, body, self, what)

    def checks(self, **titles: str) -> list[Check]:
        """Every check that the exercise needs, given a title for each aspect.

        The weights are such that one mistake costs from 20% to 50%, and another interface 10%.
        """
        plan = [
            ("runs", 2, ""),
            ("learns", 8, ""),
            *((aspect, 6 / len(titles), title) for aspect, title in titles.items()),
            (ANY_INPUT, 4, ""),
        ]
        return [replace(self.check(*each), id=each[0].replace("_", "-")) for each in plan]

    def subject_for(self, trial: Trial) -> S:
        """The subject, as it applies to this function."""
        return self.subject(trial.task)

    def verdict(self, trial: Trial) -> Verdict:
        return trial.once(self._verdict)

    def require_running(self, trial: Trial) -> None:
        """Fails if the function is missing, crashes, hangs or returns the wrong form."""
        verdict = self.verdict(trial)
        if verdict.broken:
            raise verdict.broken
        if verdict.fatal:
            raise FollowOn(
                verdict.fatal, _ONLY_WITH_THE_ALGORITHM, charged=True, status=Status.SKIPPED
            )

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

    def risk_of_a_test(self, trial: Trial) -> float:
        """How likely each of a problem's two further tests may be to fail a correct program."""
        return trial.task.risk * TEST_SHARE

    def example(self, trial: Trial, right: Algorithm, case: Case, answer: Answer | str) -> Example:
        """The function's answer on a small case, or words for it, beside what `right` does."""
        return example(self.subject_for(trial), right, case, answer)

    def unusual_for(self, trial: Trial) -> Sequence[Unusual]:
        """The unusual inputs that this function can be given."""
        tries = self.unusual(trial.task)
        own_x0 = trial.adapted and trial.adapted.own_x0
        return [each for each in tries if not own_x0 or (each.case.X[:, 0] == 1).all()]

    def _verdict(self, trial: Trial) -> Verdict:
        verdict = self._examine(trial)
        trial.follows_a_rule = bool(verdict.rules)
        trial.explain = Explainer(trial, self.subject_for(trial), verdict)
        return verdict

    def _examine(self, trial: Trial) -> Verdict:
        subject = self.subject_for(trial)
        make_room()
        trial.returns = subject.returns
        trial.forbids_fits = not trial.task.problem.library_fits
        return examine(trial, subject)
