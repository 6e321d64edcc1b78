"""The API for a problem's `checks.py`, described in docs/authoring.md.

A problem may also use `reference`, and the rules and mistakes in `grader.linear` and
`grader.functions`. Built-in problems import nothing else of the grader's. A test keeps it so.
"""

from grader.course.assignment import Task
from grader.judge.case import Answer, Case
from grader.judge.checks import returned
from grader.judge.checks.definition import check
from grader.judge.checks.outcome import Failure
from grader.judge.checks.trial import Trial, generator
from grader.judge.evidence import Evidence
from grader.judge.exercise import Exercise
from grader.judge.function import Function, OpenFunction
from grader.judge.function_exercise import FunctionExercise
from grader.judge.mistake import Change, Mistake
from grader.judge.text import number, vector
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
