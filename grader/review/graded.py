"""An automatic result, with the facts about its submission that decisions rest on."""

from datetime import datetime

from msgspec import Struct

from grader.result import CheckResult, ProblemResult, Result


class Receipt(Struct, frozen=True):
    """What is kept of a submission."""

    work: str
    """A digest of its files."""
    submitted_at: datetime | None
    marked_late: bool


class Graded(Struct, frozen=True):
    result: Result
    receipt: Receipt

    def part(self, item: str) -> ProblemResult | CheckResult | None:
        """What `item` names: a problem's id, or `problem/check`."""
        for problem in self.result.problems:
            if item_of(problem) == item:
                return problem
            for check in problem.checks:
                if item_of(problem, check) == item:
                    return check
        return None


def item_of(problem: ProblemResult, check: CheckResult | None = None) -> str:
    return (f"{problem.id}/{check.id}" if check else problem.id).casefold()
