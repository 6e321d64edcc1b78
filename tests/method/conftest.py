from pathlib import Path

import pytest

from grader.grading.assignments import load_assignment
from grader.grading.submission import grade
from grader.intake.submission import Submission

PROBLEMS = Path(__file__).parents[2] / "problems"


@pytest.fixture(scope="session")
def model():
    """A problem's model solution, with each old piece of its text replaced by the next argument."""

    def model(problem, *edits):
        source = (PROBLEMS / problem / "solution.py").read_text()
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert old in source
            source = source.replace(old, new)
        return source

    return model


@pytest.fixture(scope="session")
def graded(sandbox):
    def graded(problem, source, **choices):
        assignment = load_assignment(problems=[problem], **choices)
        submission = Submission("sample", "sample", {"solution.py": source.encode()})
        return grade(assignment, submission, sandbox).problems[0]

    return graded
