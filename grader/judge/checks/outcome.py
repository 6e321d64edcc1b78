"""How a check ends, when it does not pass."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from grader.result import Feedback, Status
from grader.sandbox.calls import Fault, FaultKind

if TYPE_CHECKING:
    from grader.judge.explaining.sightings import Sighting

Show = Callable[[], "Sighting | None"]
"""Looks for a run that shows a mistake. That is slow, so it waits until one is needed."""


class Failure(Exception):
    """Fails a check. Raising the same one from a later check skips that check under the first."""

    def __init__(
        self,
        feedback: Feedback | str,
        *mistakes: str,
        status: Status = Status.FAILED,
        show: Show | None = None,
    ) -> None:
        super().__init__()
        self.feedback = Feedback(feedback) if isinstance(feedback, str) else feedback
        self.mistakes = mistakes
        self.status = status
        self.show = show


class FollowOn(Failure):
    """A check that does not pass because of a mistake that another check reports."""

    def __init__(
        self, cause: Failure, feedback: Feedback, *, charged: bool, status: Status = Status.FAILED
    ) -> None:
        super().__init__(feedback, status=status)
        self.cause = cause
        self.charged = charged


class Unjudged(Exception):
    """The code does not expose what this check needs, so it neither wins nor loses the points."""


_HINTS = {
    FaultKind.CRASHED: "Print the values and shapes that this line uses, just before it runs.",
    FaultKind.SYNTAX_ERROR: "Check the brackets, colons and indents here, and on the line before.",
    FaultKind.NEVER_HALTS: "Ask what must become true for that loop to end, and what makes it so.",
    FaultKind.OUT_OF_MEMORY: "Look for a list that grows inside a loop that never ends.",
    FaultKind.BAD_RETURN: "Compare your return line with the first line of the statement.",
}


def failure_from(fault: Fault) -> Failure:
    feedback = Feedback(fault.message, hint=_HINTS.get(fault.kind, ""), excerpt=fault.excerpt)
    if fault.kind in (FaultKind.UNSUPPORTED, FaultKind.AMBIGUOUS):
        return Failure(feedback, status=Status.NEEDS_REVIEW)
    if fault.kind is FaultKind.MISSING:
        return Failure(feedback, status=Status.MISSING)
    return Failure(feedback, fault.kind.value)
