"""What a problem's `checks.py` imports. Built-in problems use nothing else from the engine."""

from grader.checks import returned
from grader.checks.definition import check
from grader.checks.outcome import Failure
from grader.checks.trial import Trial, generator
from grader.course.assignment import Task
from grader.method.mistake import Change, Mistake
from grader.result import Feedback
from grader.sandbox.calls import RNG

__all__ = [
    "RNG",
    "Change",
    "Failure",
    "Feedback",
    "Mistake",
    "Task",
    "Trial",
    "check",
    "generator",
    "returned",
]
