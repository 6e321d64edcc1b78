"""The one job, wherever it runs: a submission goes in and its automatic result comes out."""

from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import NamedTuple, NoReturn

from grader.course.assignment import Assignment
from grader.errors import GraderError
from grader.grading import grade
from grader.intake.submission import Submission
from grader.result import Result
from grader.sandbox import Sandbox
from grader.sandbox.selftest import require_confinement


class Order(NamedTuple):
    submission: Submission
    problems: tuple[str, ...]
    """The ids of those that need grading."""


@dataclass
class Job:
    """One process's share of a batch. Its sandbox starts with the first code to run.

    The checks remember their reference runs for each task, so the assignment is kept too.
    """

    assignment: Assignment
    trusted: bool

    def __post_init__(self) -> None:
        self._sandbox: Sandbox = _NoSandbox()
        self._cleanup = ExitStack()

    def __call__(self, order: Order) -> Result:
        part = self._part(order)
        runs_code = any(task.problem.function for task in part.tasks)
        if runs_code and isinstance(self._sandbox, _NoSandbox):
            sandbox = self._cleanup.enter_context(Sandbox())
            if not self.trusted:
                require_confinement(sandbox)
            self._sandbox = sandbox
        return grade(part, order.submission, self._sandbox)

    def close(self) -> None:
        self._cleanup.close()

    def lost(self, order: Order) -> Result:
        """The result when the process that had this order died: a fault, and no zero."""
        return grade(self._part(order), order.submission, _NoSandbox())

    def _part(self, order: Order) -> Assignment:
        tasks = (task for task in self.assignment.tasks if task.problem.id in order.problems)
        return replace(self.assignment, tasks=tuple(tasks))


class _NoSandbox(Sandbox):
    def session(self, files: dict[str, bytes], function: object) -> NoReturn:
        raise GraderError("The process that was grading this submission died.")
