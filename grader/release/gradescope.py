"""Gradescope's results.json. The bundle runs this module in /autograder."""

import contextlib
import json
import os
import sys
from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from grader.classroom.review.decision import Decision
from grader.classroom.review.graded import EXTENSION, Graded, Receipt
from grader.classroom.review.settle import Settled, settle
from grader.errors import GraderError
from grader.files import write_atomically
from grader.grading.assignments import load_assignment
from grader.grading.submission import grade
from grader.intake.single import read_submission
from grader.python import LOADER
from grader.report.explanation import explain, notes, require_no_fault
from grader.report.outline import is_untried_bonus, to_fix
from grader.report.privacy import student_view
from grader.report.text import printable
from grader.result import CheckResult, ProblemResult, Result, Status, final_mark, is_pending
from grader.sandbox import Sandbox
from grader.sandbox.calls import Call
from grader.sandbox.confinement.paths import secrets

Test = dict[str, Any]

_STAFF, _FORM = Path("source/staff/assignment.toml"), Path("source/form/assignment.toml")
_PROBE = b"""
import os

def reach(paths):
    modes = os.O_RDONLY, os.O_WRONLY
    return [n for n, path in enumerate(paths) if any(opens(path, mode) for mode in modes)]

def opens(path, mode):
    try:
        os.close(os.open(path, mode | os.O_NONBLOCK))
    except OSError:
        return False
    return True
"""


class Dates(Struct):
    due_date: datetime | None = None


class User(Struct):
    id: int | str
    assignment: Dates | None = None
    """The dates that hold for this student, with any extension."""


class Metadata(Struct):
    created_at: datetime
    users: list[User] = []
    assignment: Dates | None = None

    def extension(self, zone: tzinfo | None) -> float:
        """The days by which Gradescope has put off the deadline, for any member of a group.

        They are counted on the clock of `zone`, as the late policy counts them.
        """
        usual = self.assignment and self.assignment.due_date
        own = (user.assignment and user.assignment.due_date for user in self.users)
        delays = (due.astimezone(zone) - usual.astimezone(zone) for due in own if due and usual)
        return max([timedelta(), *delays]) / timedelta(days=1)


def main() -> None:
    """Grades the submission, and writes results.json.

    A fault ends it without results, which Gradescope shows as a failure and not as a zero.
    """
    metadata = msgspec.json.decode(Path("submission_metadata.json").read_bytes(), type=Metadata)
    # With data for each student, a resubmission meets the same data.
    student = "-".join(sorted(str(user.id) for user in metadata.users))
    submission = msgspec.structs.replace(read_submission(Path("submission")), student=student)
    assignment = load_assignment(_STAFF)
    with Sandbox(LOADER) as sandbox:
        _require_closed(sandbox, _close(Path.cwd()))
        result = grade(assignment, submission, sandbox)
        form = grade(load_assignment(_FORM), submission, sandbox) if _FORM.exists() else None
    require_no_fault(result)
    receipt = Receipt("", metadata.created_at, marked_late=False)
    days = metadata.extension(assignment.late.zone) if assignment.late else 0
    extension = Decision(student, EXTENSION, days)
    settled = settle(Graded(result, receipt), [extension], assignment.late)
    document = json.dumps(results(settled, form), allow_nan=False)
    write_atomically(Path("results/results.json"), document)


def _close(root: Path) -> list[Path]:
    """Closes to other users all that students' code must not see, and lists it.

    The kernel there may have no Landlock, and then that code is only another user. It needs
    Python, without the grader's own packages, and gets its own copy of the submission.
    """
    pythons = [Path(prefix).resolve() for prefix in (sys.prefix, sys.base_prefix)]
    entries = [
        entry
        for entry in root.iterdir()
        if entry.name != "submission"
        and not any(python.is_relative_to(entry.resolve()) for python in pythons)
    ]
    private = [*entries, *secrets()]
    for path in private:
        # What cannot be closed is found by the probe.
        with contextlib.suppress(OSError):
            if path.resolve().is_relative_to(root):
                path.chmod(path.stat().st_mode & 0o700)
    return private


def _require_closed(sandbox: Sandbox, private: list[Path]) -> None:
    """Has a child try to open each of these files, and each file in these folders."""
    paths = [path for top in private for path in (top, *top.rglob("*")) if path.is_file()]
    with sandbox.session({"probe.py": _PROBE}, "reach") as session:
        (reply,) = session.run([Call(([*map(os.fsencode, paths)],), (0,), 60)])
    if reply.fault:
        raise GraderError(f"The sandbox could not be tested: {reply.fault.message}")
    if reached := reply.values[0]:
        causes = " ".join(sandbox.gaps.values())
        raise GraderError(
            f"Students' code cannot be kept from the keys here, so none was run. "
            f"It can open {paths[reached[0]]}. {causes}".strip()
        )


def results(settled: Settled, form: Result | None) -> dict[str, Any]:
    """The content of results.json. `form` is the verdict on the answers without their keys.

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
    tests += [_form_test(form, result)] if form else []
    remarks = notes(result)
    if result.pending:
        remarks.append(f"{result.pending:.4g} points are left for course staff to mark by hand.")
    return {
        "score": round(final_mark(result), 4),
        "output": printable("\n".join(remarks)),
        # The default for `output` would render a student's text as HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "tests": tests,
    }


def _test(problem: ProblemResult, check: CheckResult) -> Test:
    name = f"{problem.title}{' (bonus)' * problem.bonus}: {check.title}"
    test: Test = {"name": name, "output": explain(problem, check)}
    if is_pending(check):
        return test | {"tags": [problem.id, "needs-review"]}
    return test | {
        "status": "passed" if check.status is Status.PASSED else "failed",
        "score": round(check.score, 4),
        "max_score": 0 if problem.bonus else round(check.max_score, 4),
        "tags": [problem.id, *check.mistakes],
    }


def _form_test(form: Result, result: Result) -> Test:
    untried = {problem.id for problem in result.problems if is_untried_bonus(problem)}
    faults = [
        f"{check.title}\n{explain(problem, check)}"
        for problem, check in to_fix(form)
        if problem.id not in untried
    ]
    return {
        "name": "Every question has an answer that can be read",
        "status": "failed" if faults else "passed",
        "output": "\n\n".join(faults) or "Whether they are right is shown with the grades.",
    }


if __name__ == "__main__":
    main()
