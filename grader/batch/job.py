"""The one job, wherever it runs: a submission goes in and its automatic result comes out."""

from contextlib import ExitStack
from dataclasses import dataclass
from typing import NoReturn

from grader.course.assignment import Assignment
from grader.errors import GraderError
from grader.grading import grade
from grader.intake.submission import Submission
from grader.result import Result
from grader.sandbox import Sandbox
from grader.sandbox.selftest import require_confinement


@dataclass
class Job:
    """One process's share of a batch. Its sandbox starts with its first submission.

    The checks remember their reference runs for each task, so the assignment is kept too.
    """

    assignment: Assignment
    trusted: bool

    def __post_init__(self) -> None:
        self._sandbox: Sandbox | None = None
        self._cleanup = ExitStack()

    def __call__(self, submission: Submission) -> Result:
        if self._sandbox is None:
            sandbox = self._cleanup.enter_context(Sandbox())
            if not self.trusted:
                require_confinement(sandbox)
            self._sandbox = sandbox
        return grade(self.assignment, submission, self._sandbox)

    def close(self) -> None:
        self._cleanup.close()

    def lost(self, submission: Submission) -> Result:
        """The result when the process that had this submission died: a fault, and no zero."""
        return grade(self.assignment, submission, _LostSandbox())


class _LostSandbox(Sandbox):
    def session(self, files: dict[str, bytes], function: str) -> NoReturn:
        raise GraderError("The process that was grading this submission died.")
