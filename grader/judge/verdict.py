"""What the checks of a problem read: for each aspect of the algorithm, whether it is right."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from grader.judge.case import Answer, Case
from grader.judge.checks.outcome import Failure, FollowOn, Unjudged
from grader.judge.distribution import Algorithm
from grader.result import Feedback, Status

RISK_SHARE = 0.4
"""Of a problem's risk, for the probes."""
TEST_SHARE = 0.2
"""For the unusual inputs, and for each of two more tests that a problem may have."""

TOO_SLOW = "Your code is too slow for the many runs that it takes to judge this."
_UNSEEN = Feedback("This cannot be seen until that mistake is put right.")


@dataclass
class Verdict:
    """What the examination of a function found, aspect by aspect."""

    readings: Sequence[Algorithm] = ()
    """The readings of the statement that the function may follow, likeliest first."""
    rules: Sequence[Algorithm] = ()
    """The same, or for a wrong function the wrong rules that give its answers."""
    answers: Sequence[tuple[Case, Answer]] = ()
    """What a wrong function returned on the probes."""
    failures: dict[str, Failure] = field(default_factory=dict)
    """By aspect."""
    unseen: dict[str, bool] = field(default_factory=dict)
    """The aspects that a mistake keeps out of sight, and whether that costs their points."""
    flaw: Failure | None = None
    """The first thing found wrong that is more than a slip of bookkeeping."""
    fatal: Failure | None = None
    """Leaves nothing else to judge."""
    broken: Failure | None = None
    """On some input the function gives no usable answer. The other aspects may still be right."""
    is_rarely_broken: bool = False
    does_job: bool = True
    """False once it is seen not to learn, or not to reach the E_in that it should."""
    unjudged: dict[str, str] = field(default_factory=dict)
    """Why, by aspect."""
    undecided: set[str] = field(default_factory=set)
    """The aspects for which the function was too slow to make enough runs."""

    @property
    def cause(self) -> Failure | None:
        """The mistake under which later failures fold."""
        return self.flaw or next(iter(self.failures.values()), None)

    def rarely_broken_by(self, fault: Failure) -> "Verdict":
        """The same verdict, for a function that gives no answer on some other inputs."""
        flaw = self.flaw or fault
        return replace(self, broken=fault, is_rarely_broken=self.does_job, flaw=flaw)

    def require(self, aspect: str) -> None:
        """Fails the calling check unless this aspect was seen to be right."""
        if self.fatal:
            raise self.fatal
        if aspect in self.failures:
            raise self.failures[aspect]
        if aspect in self.unseen and self.cause:
            raise FollowOn(self.cause, _UNSEEN, charged=self.unseen[aspect], status=Status.SKIPPED)
        self.require_judged(aspect)
        if aspect in self.undecided:
            raise Failure(TOO_SLOW, status=Status.NEEDS_REVIEW)

    def require_judged(self, aspect: str) -> None:
        if aspect in self.unjudged:
            raise Unjudged(self.unjudged[aspect])

    def require_working(self) -> None:
        """Skips the calling check unless the function is worth running on more data."""
        if failure := self.fatal or (None if self.is_rarely_broken else self.broken):
            raise failure

    def failure(self, feedback: Feedback, *mistakes: str, charged: bool | None = None) -> Failure:
        """A failure for the calling check to raise, folded under any mistake already found.

        Unless `charged` says otherwise, it then costs nothing more if the function does its job.
        """
        if self.failures and self.cause:
            return FollowOn(
                self.cause, feedback, charged=not self.does_job if charged is None else charged
            )
        return self.own_failure(feedback, *mistakes)

    def own_failure(self, feedback: Feedback, *mistakes: str) -> Failure:
        """A failure for the calling check to raise, which no mistake found so far accounts for."""
        failure = Failure(feedback, *mistakes)
        self.flaw = self.flaw or failure
        return failure
