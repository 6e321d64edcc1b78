"""Grading as a student does it: nothing private is shown."""

from dataclasses import replace

from grader.course.assignment import Assignment
from grader.grading import grade
from grader.intake.submission import Submission
from grader.report.privacy import student_view
from grader.result import Result
from grader.sandbox import Sandbox


def self_check(
    assignment: Assignment, submission: Submission, sandbox: Sandbox, *, to_hand_in: bool
) -> Result:
    """Work that is `to_hand_in` keeps to the assignment's own rule on signatures, as staff will."""
    lenient = replace(assignment, any_interface=assignment.any_interface or not to_hand_in)
    return student_view(grade(lenient, submission, sandbox))
