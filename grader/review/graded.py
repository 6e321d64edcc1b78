"""An automatic result, with the facts about its submission that decisions rest on."""

from datetime import datetime
from string import ascii_lowercase

from msgspec import Struct

from grader.cache import digest
from grader.intake.submission import Submission
from grader.result import CheckResult, ProblemResult, Result

TOTAL, EXTENSION, DAYS_LATE = "total", "extension", "days-late"


class Receipt(Struct, frozen=True):
    """What is kept of a submission."""

    work: str
    """A digest of its files."""
    submitted_at: datetime | None
    marked_late: bool

    @classmethod
    def of(cls, submission: Submission) -> "Receipt":
        return cls(digest(submission.files), submission.submitted_at, submission.marked_late)


class Graded(Struct, frozen=True):
    result: Result
    receipt: Receipt

    def parts(self) -> dict[str, Result | ProblemResult | CheckResult]:
        """All that has a score, by the item that names it."""
        problems = self.result.problems
        checks = {item_of(p, check): check for p in problems for check in p.checks}
        return {TOTAL: self.result, **{item_of(p): p for p in problems}, **checks}


def item_of(problem: ProblemResult, check: CheckResult | None = None) -> str:
    return (f"{problem.id}/{check.id}" if check else problem.id).casefold()


def lettered_rubric(check: CheckResult) -> dict[str, tuple[str, float]]:
    """Each point and its worth, under the letter with which a TA ticks it."""
    rubric = check.answer.rubric if check.answer else ()
    return {ascii_lowercase[i % 26] * (i // 26 + 1): point for i, point in enumerate(rubric)}
