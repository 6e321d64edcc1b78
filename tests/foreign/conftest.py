import dataclasses
import functools
import textwrap

import pytest

from grader.grading.assignments import load_assignment
from grader.grading.submission import grade
from grader.intake.submission import Submission


@pytest.fixture(scope="session")
def check(sandbox):
    """Grades a script as `grader check` does, and gives the problems' results."""

    @functools.cache
    def assignment(problems, data):
        loaded = load_assignment(problems=problems, data=data)
        return dataclasses.replace(loaded, any_interface=True)

    def check(code, *problems, file="hw1.py", data=None):
        submission = Submission("me", "me", {file: textwrap.dedent(code).encode()})
        results = grade(assignment(problems, data), submission, sandbox).problems
        return results[0] if len(problems) == 1 else results

    return check
