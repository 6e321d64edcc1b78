"""Gradescope's results.json. The bundle runs this module in /autograder."""

import json
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from grader.ci.explanation import explain, notes, require_no_fault, to_fix
from grader.course.load import load_assignment
from grader.errors import GraderError
from grader.files import write_atomically
from grader.grading import grade
from grader.intake.single import read_submission
from grader.report.privacy import student_view
from grader.report.text import printable
from grader.result import CheckResult, ProblemResult, Result, Status, is_pending
from grader.review.graded import Graded, Receipt
from grader.review.settle import Settled, settle
from grader.sandbox import Sandbox
from grader.sandbox.calls import Call

Test = dict[str, Any]

_STAFF, _FORM = Path("source/staff/assignment.toml"), Path("source/form/assignment.toml")
_READER = b"""
def can_read(path):
    try:
        with open(bytes(path)):
            return 1
    except OSError:
        return 0
"""


class User(Struct):
    id: int | str


class Metadata(Struct):
    created_at: datetime
    users: list[User] = []


def main() -> None:
    """A fault ends it without results, which Gradescope shows as a failure and not as a zero."""
    metadata = msgspec.json.decode(Path("submission_metadata.json").read_bytes(), type=Metadata)
    # With data for each student, a resubmission meets the same data.
    student = "-".join(sorted(str(user.id) for user in metadata.users))
    submission = msgspec.structs.replace(read_submission(Path("submission")), student=student)
    assignment = load_assignment(_STAFF)
    with Sandbox() as sandbox:
        _require_keys_closed(sandbox)
        result = grade(assignment, submission, sandbox)
        form = grade(load_assignment(_FORM), submission, sandbox) if _FORM.exists() else None
    require_no_fault(result)
    receipt = Receipt("", metadata.created_at, marked_late=False)
    settled = settle(Graded(result, receipt), [], assignment.late)
    document = json.dumps(results(settled, form), allow_nan=False)
    write_atomically(Path("results/results.json"), document)


def _require_keys_closed(sandbox: Sandbox) -> None:
    """The kernel there may have no Landlock, and then this rests on a change of user."""
    with sandbox.session({"reader.py": _READER}, "can_read") as session:
        (reply,) = session.run([Call(([*bytes(_STAFF.resolve())],), (0,), 10)])
    if reply.values != [0]:
        raise GraderError("Students' code cannot be kept from the keys here, so none was run.")


def results(settled: Settled, form: Result | None) -> dict[str, Any]:
    """`form` is the verdict on the answers without their keys.

    Students may submit again and again, so whether an answer is right stays hidden until grades
    are published. What they see at once is whether it could be read.
    """
    result, tests = settled.result, []
    for problem, seen in zip(result.problems, student_view(result).problems, strict=True):
        for check, shown in zip(problem.checks, seen.checks, strict=True):
            if check.hidden or check.answer:
                tests.append(_test(problem, check) | {"visibility": "after_published"})
            else:
                tests.append(_test(seen, shown))
    tests += [_form_test(form)] if form else []
    remarks = notes(result)
    if result.pending:
        remarks.append(f"{result.pending:.4g} points are left for course staff to mark by hand.")
    return {
        "score": round(result.score * (1 - settled.penalty), 4),
        "output": printable("\n".join(remarks)),
        # The default for `output` would render a student's text as HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "tests": tests,
    }


def _test(problem: ProblemResult, check: CheckResult) -> Test:
    test: Test = {"name": f"{problem.title}: {check.title}", "output": explain(problem, check)}
    if is_pending(check):
        return test | {"tags": [problem.id, "needs-review"]}
    return test | {
        "status": "passed" if check.status is Status.PASSED else "failed",
        "score": round(check.score, 4),
        "max_score": round(check.max_score, 4),
        "tags": [problem.id, *check.mistakes],
    }


def _form_test(form: Result) -> Test:
    faults = [f"{check.title}\n{explain(problem, check)}" for problem, check in to_fix(form)]
    return {
        "name": "Every question has an answer that can be read",
        "status": "failed" if faults else "passed",
        "output": "\n\n".join(faults) or "Whether they are right is shown with the grades.",
    }


if __name__ == "__main__":
    main()
