"""A problem's marked checks, and what becomes of them when the code has another interface."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from grader.result import CheckResult, Feedback, Note, Status, is_pending

RUNS = "runs"
"""The check that pays for another interface. A problem without it takes only the stated one."""


class Marks(NamedTuple):
    checks: tuple[CheckResult, ...]
    notes: tuple[Note, ...] = ()
    output: str = ""

    @property
    def score(self) -> float:
        return sum(check.score for check in self.checks)

    @property
    def share(self) -> float:
        return self.score / sum(check.max_score for check in self.checks)

    @property
    def labels(self) -> set[str]:
        return {label for check in self.checks for label in check.mistakes}

    @property
    def only_breaks(self) -> bool:
        """Whether all that is known against the code is a crash or a malformed result."""
        return bool(self.labels) and self.labels <= {"crashed", "bad-return"}

    def has(self, status: Status) -> bool:
        return any(check.status is status for check in self.checks)

    def noted(self, label: str, message: str) -> "Marks":
        return self._replace(notes=(Note(label, message), *self.notes))

    def held(self, feedback: Feedback) -> "Marks":
        """Every point left pending, for the reason in `feedback`."""
        return self._stopped(Status.NEEDS_REVIEW, Status.NEEDS_REVIEW, feedback, ())

    def broken(self, feedback: Feedback, labels: tuple[str, ...]) -> "Marks":
        """No points, for code that an error of its own keeps from running."""
        return self._stopped(Status.FAILED, Status.SKIPPED, feedback, labels)

    def _stopped(
        self, status: Status, of_others: Status, feedback: Feedback, labels: tuple[str, ...]
    ) -> "Marks":
        first, *others = (
            CheckResult(c.id, c.title, of_others, 0, c.max_score) for c in self.checks
        )
        held = feedback.message if status is Status.NEEDS_REVIEW else ""
        first = replace(first, status=status, feedback=feedback, mistakes=labels, held_because=held)
        return Marks((first, *(replace(check, cause=first.id) for check in others)))

    def failing(self, name: str, feedback: Feedback, label: str) -> "Marks":
        """The same marks, but that the check `name` fails if it had passed."""

        def failed(check: CheckResult) -> CheckResult:
            return replace(
                check, status=Status.FAILED, score=0, feedback=feedback, mistakes=(label,)
            )

        return self._replace(
            checks=tuple(
                failed(check) if (check.id, check.status) == (name, Status.PASSED) else check
                for check in self.checks
            )
        )

    def unjudged(self, names: Collection[str], reason: str) -> "Marks":
        """The same marks, but that these checks stay pending if they had passed."""

        def skipped(check: CheckResult) -> CheckResult:
            if check.id not in names or check.status is not Status.PASSED:
                return check
            return replace(check, status=Status.SKIPPED, score=0, feedback=Feedback(reason))

        return self._replace(checks=tuple(map(skipped, self.checks)))

    def settling_unjudged(self, *, hold: bool) -> "Marks":
        """What could not be judged is held for staff, or else lost along with `runs`."""

        def settled(check: CheckResult) -> CheckResult:
            if check.status is not Status.SKIPPED or not is_pending(check):
                return check
            if hold:
                return replace(
                    check, status=Status.NEEDS_REVIEW, held_because=check.feedback.message
                )
            return replace(check, cause=RUNS)

        return self._replace(checks=tuple(map(settled, self.checks)))
