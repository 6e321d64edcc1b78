"""Grading as a student does it: code of any shape is tried, and nothing private is shown."""

import dataclasses
from pathlib import Path

from msgspec.structs import replace

from grader.content import RELEASED_ASSIGNMENT
from grader.course.assignment import Assignment
from grader.grading.submission import grade
from grader.intake.single import read_submission
from grader.intake.submission import Submission
from grader.report.outputs import is_output
from grader.report.privacy import student_view
from grader.result import Note, Result
from grader.sandbox import Sandbox


def read_own_work(path: Path) -> Submission:
    """Reads a submission, without the reports that earlier checks left in it."""
    submission = read_submission(path)
    files = {name: text for name, text in submission.files.items() if not is_output(name, text)}
    return replace(submission, files=files)


def self_check(
    assignment: Assignment, submission: Submission, sandbox: Sandbox, *, to_hand_in: bool
) -> Result:
    """Grades the student's own work, and adds what they should know before they hand it in.

    Work that is `to_hand_in` will be graded by the assignment's own rule on signatures.
    """
    # A repository's CI must not be green on work that staff will mark down.
    as_found = not assignment.file.match(str(RELEASED_ASSIGNMENT))
    tasks = tuple(dataclasses.replace(task, describes_keys=False) for task in assignment.tasks)
    assignment = dataclasses.replace(assignment, tasks=tasks)
    result = student_view(grade(assignment, submission, sandbox, as_found=as_found))
    if as_found and not (submission.files or submission.unread or submission.left_out):
        message = "There is no work here. `grader init DIR` writes the files to fill in."
        return replace(result, remarks=(*result.remarks, Note("no-work", message)))
    adapted = [
        problem.id
        for problem in result.problems
        if "called-as" in problem.notes
        and not {"bad-return", "wrong-signature"} & {*problem.mistakes}
    ]
    if assignment.any_interface or not (adapted and to_hand_in):
        return result
    message = (
        f"As it stands, {' and '.join(adapted)} will lose points when course staff grade it, for "
        "not having the function that the statement asks for. Give your code that signature."
    )
    if any("hard-coded-shape" in problem.notes for problem in result.problems):
        message += " A size that is written into the code costs more points."
    remarks = *result.remarks, Note("signature-needed", message)
    return replace(result, remarks=remarks)
