"""Classroom 50's result.json. The bundle runs this module in a student's checkout."""

import json
import math
import os
import sys
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from grader.course.assignment import Task
from grader.files import write_atomically
from grader.grading.assignments import load_assignment
from grader.grading.submission import grade
from grader.intake.single import read_submission
from grader.judge.checks.definition import checks_in
from grader.judge.replay.checks import NOT_RUN
from grader.python import LOADER
from grader.report.explanation import require_no_fault
from grader.report.github import summary
from grader.result import ProblemResult, Status, held_because
from grader.sandbox import Sandbox
from grader.tally import tally_problem, tally_result

_VARIABLES = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
}


def main(assignment: str) -> None:
    """Grades the checkout, and writes the service's files.

    Failed checks end it with status 0. Any other status means that the grader broke.
    """
    public = load_assignment(assignment)
    with Sandbox(LOADER) as sandbox:
        result = grade(public, read_submission(Path()), sandbox)
    require_no_fault(result)
    result = tally_result(result, list(map(_without_unrun_points, result.problems, public.tasks)))
    written = document(list(map(_test, result.problems, public.tasks)), os.environ)
    write_atomically(Path("result.json"), json.dumps(written, indent=2))
    write_atomically(Path("release-body.md"), summary(result))


def _without_unrun_points(problem: ProblemResult, task: Task) -> ProblemResult:
    """Leaves out the checks that are not run, so that a correct program gets the full score."""
    checks = checks_in(task.problem.folder) if task.problem.function else ()
    unrun = {check.id for check in checks if check.aspect == NOT_RUN}
    points = sum(check.max_score for check in problem.checks if check.id in unrun)
    run = [check for check in problem.checks if check.id not in unrun]
    return tally_problem(replace(problem, max_score=round(problem.max_score - points, 2)), run)


def document(tests: list[dict[str, Any]], environment: Mapping[str, str]) -> dict[str, Any]:
    return {
        "schema": "classroom50/result/v1",
        **{key: environment[variable] for key, variable in _VARIABLES.items()},
        "review": environment.get("REVIEW_URL") or environment["COMMIT_URL"],
        "datetime": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "score": sum(test["score"] for test in tests),
        "max-score": sum(test["max-score"] for test in tests),
        "tests": tests,
    }


def _test(problem: ProblemResult, task: Task) -> dict[str, Any]:
    """One problem as a test. Its score must be whole, and rounding never gives it full marks.

    Answers have no keys there, and no score may pass its maximum. So answers and bonus problems
    earn no points and lose none.
    """
    is_scored = problem.max_score and task.problem.function and not problem.bonus
    most = max(1, round(problem.max_score)) if is_scored else 0
    return {
        "test-name": problem.title,
        "passed": problem.status in (Status.PASSED, Status.NEEDS_REVIEW, Status.SKIPPED)
        and not held_because(problem),
        "score": math.floor(round(most * problem.score / problem.max_score, 4)) if most else 0,
        "max-score": most,
    }


if __name__ == "__main__":
    main(*sys.argv[1:])
