"""The API for a problem's `checks.py`, described in docs/authoring.md.

A problem may also use `reference`, and the rules and mistakes in `grader.linear` and
`grader.functions`. Built-in problems import nothing else of the grader's. A test keeps it so.
"""

from grader.checks import returned
from grader.checks.definition import check
from grader.checks.outcome import Failure
from grader.checks.trial import Trial, generator
from grader.course.assignment import Task
from grader.method.case import Answer, Case
from grader.method.evidence import Evidence
from grader.method.exercise import Exercise
from grader.method.function import Function, OpenFunction
from grader.method.function_exercise import FunctionExercise
from grader.method.mistake import Change, Mistake
from grader.method.text import number, vector
from grader.result import Feedback, Table
from grader.sandbox.calls import RNG

__all__ = [
    "RNG",
    "Answer",
    "Case",
    "Change",
    "Evidence",
    "Exercise",
    "Failure",
    "Feedback",
    "Function",
    "FunctionExercise",
    "Mistake",
    "OpenFunction",
    "Table",
    "Task",
    "Trial",
    "check",
    "generator",
    "number",
    "returned",
    "vector",
]
