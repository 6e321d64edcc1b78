"""The names from which a problem is written. docs/authoring.md describes each.

A problem may also use `reference`, its sibling problems, and `grader.linear`.
"""

from grader.course.assignment import Task
from grader.course.fit import disjunction_size, tightest_bound
from grader.judge import loop
from grader.judge.case import Answer, Case, Tally, Values
from grader.judge.checks import returned
from grader.judge.checks.definition import check
from grader.judge.checks.outcome import Failure, Unjudged
from grader.judge.checks.trial import Trial, generator
from grader.judge.evidence import Evidence
from grader.judge.exercise import Exercise
from grader.judge.form import Parts, Series
from grader.judge.function import Function, OpenFunction
from grader.judge.function_exercise import FunctionExercise
from grader.judge.mistake import Change, Mistake
from grader.judge.subject import Subject
from grader.judge.tags import is_twins, untagged
from grader.judge.text import number, vector, written
from grader.judge.unusual import Unusual
from grader.judge.walk import likeliest_run
from grader.result import Curves, Feedback, Note, Table
from grader.sandbox.calls import RNG
from grader.words import counted

__all__ = [
    "RNG",
    "Answer",
    "Case",
    "Change",
    "Curves",
    "Evidence",
    "Exercise",
    "Failure",
    "Feedback",
    "Function",
    "FunctionExercise",
    "Mistake",
    "Note",
    "OpenFunction",
    "Parts",
    "Series",
    "Subject",
    "Table",
    "Tally",
    "Task",
    "Trial",
    "Unjudged",
    "Unusual",
    "Values",
    "check",
    "counted",
    "disjunction_size",
    "generator",
    "is_twins",
    "likeliest_run",
    "loop",
    "number",
    "returned",
    "tightest_bound",
    "untagged",
    "vector",
    "written",
]
