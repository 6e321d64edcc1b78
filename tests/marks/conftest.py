import functools
from pathlib import Path

import pytest

from grader.grading.assignments import load_assignment
from grader.grading.submission import grade
from grader.intake.submission import Submission


@pytest.fixture(scope="session")
def sample():
    return lambda name: (Path(__file__).with_name("samples") / f"{name}.py").read_text("utf-8")


@pytest.fixture(scope="session")
def marked(sandbox):
    """Grades code as `grader grade` does. For one problem, it gives that problem's result."""
    assignment = functools.cache(load_assignment)

    def marked(source, *problems, assignment_file="foundations", as_found=False, **choices):
        submission = Submission("student", "student", {"solution.py": source.encode()})
        chosen = assignment(assignment_file, problems=problems, **choices)
        results = grade(chosen, submission, sandbox, as_found=as_found).problems
        return results[0] if len(problems) == 1 else results

    return marked
