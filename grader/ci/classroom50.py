"""Classroom 50's result.json. The bundle runs this module in a student's checkout."""

import json
import math
import os
import sys
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from grader.ci.github import summary
from grader.files import write_atomically
from grader.grading.assignments import load_assignment
from grader.grading.submission import grade
from grader.intake.single import read_submission
from grader.report.explanation import require_no_fault
from grader.result import ProblemResult, Result, Status, held_because
from grader.sandbox import Sandbox

_VARIABLES = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
}


def main(assignment: str) -> None:
    """Failed checks end it with status 0. Any other status means that the grader broke."""
    with Sandbox() as sandbox:
        result = grade(load_assignment(assignment), read_submission(Path()), sandbox)
    require_no_fault(result)
    write_atomically(Path("result.json"), json.dumps(document(result, os.environ), indent=2))
    write_atomically(Path("release-body.md"), summary(result))


def document(result: Result, environment: Mapping[str, str]) -> dict[str, Any]:
    tests = [_test(problem) for problem in result.problems]
    return {
        "schema": "classroom50/result/v1",
        **{key: environment[variable] for key, variable in _VARIABLES.items()},
        "review": environment.get("REVIEW_URL") or environment["COMMIT_URL"],
        "datetime": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "score": sum(test["score"] for test in tests),
        "max-score": sum(test["max-score"] for test in tests),
        "tests": tests,
    }


def _test(problem: ProblemResult) -> dict[str, Any]:
    """Scores must be whole, so a test is a problem, and rounding never gives it full marks.

    Answers have no keys there, and no score may pass its maximum. So answers and bonus problems
    earn no points and lose none.
    """
    has_answers = any(check.answer for check in problem.checks)
    most = 0 if has_answers or problem.bonus else max(1, round(problem.max_score))
    return {
        "test-name": problem.title,
        "passed": problem.status in (Status.PASSED, Status.NEEDS_REVIEW)
        and not held_because(problem),
        "score": math.floor(round(most * problem.score / problem.max_score, 4)),
        "max-score": most,
    }


if __name__ == "__main__":
    main(*sys.argv[1:])
