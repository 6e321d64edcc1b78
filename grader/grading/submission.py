"""Grades one submission: the path from intake to the result record."""

from collections.abc import Container
from dataclasses import replace

import msgspec

from grader.cache import digest
from grader.course.assignment import Assignment, Task
from grader.errors import InputError
from grader.grading.attempt import Attempt, Terms
from grader.grading.interfaces import mark_code
from grader.grading.marks import Marks
from grader.grading.statement import statement
from grader.grading.unused import unused_files
from grader.intake.submission import Submission, Work
from grader.judge.checks.runner import fault_feedback
from grader.result import FORMAT, CheckResult, Feedback, Note, ProblemResult, Result, Status
from grader.sandbox import Sandbox
from grader.tally import tally_problem, tally_result
from grader.version import __version__


def grade(
    assignment: Assignment,
    submission: Submission,
    sandbox: Sandbox,
    *,
    skip: Container[str] = (),
    as_found: bool = False,
) -> Result:
    """Grades the submission. A fault of the student's code or of a check is part of the result.

    The problems in `skip` are left out of it, and the others come out as they would with them.
    With `as_found`, code that was written without the statement loses nothing for that.
    """
    tasks = [t for t in tasks_for(assignment, submission.student) if t.problem.id not in skip]
    remarks = [Note("file-left-out", text) for text in unused_files(assignment, submission)]
    readings = dict.fromkeys(task.data.reading for task in assignment.tasks if task.data)
    remarks += [Note("data-read", text) for text in readings if text]
    blank = Result(
        format=FORMAT,
        student=submission.student,
        name=submission.name,
        assignment=assignment.title,
        score=0,
        max_score=0,
        pending=0,
        problems=(),
        grader_version=__version__,
        remarks=tuple(remarks),
    )
    terms = Terms(assignment.any_interface, as_found, len(assignment.tasks) == 1)
    problems = [_grade_task(terms, task, submission, sandbox) for task in tasks]
    return tally_result(blank, problems)


def tasks_for(assignment: Assignment, student: str) -> tuple[Task, ...]:
    """The assignment's tasks, with this student's own seeds if it has `data_per_student`."""
    if not assignment.data_per_student:
        return assignment.tasks
    # Questions are about the data that was handed out, which is the same for everyone.
    return tuple(
        replace(task, seed=int(digest(task.seed, student)[:15], 16))
        if task.problem.function
        else task
        for task in assignment.tasks
    )


def _grade_task(
    terms: Terms, task: Task, submission: Submission, sandbox: Sandbox
) -> ProblemResult:
    problem = task.problem
    try:
        checks, remarks, output = _mark(terms, task, submission, sandbox)
    except InputError:
        raise
    except Exception as error:
        checks, remarks, output = _as_a_whole(task, Status.GRADER_ERROR, fault_feedback(error))

    notes = (Note("data-not-used", task.unused_data), *remarks) if task.unused_data else remarks
    blank = ProblemResult(
        id=problem.id,
        title=problem.title,
        status=Status.SKIPPED,
        score=0,
        max_score=task.points,
        pending=0,
        mistakes=(),
        notes=tuple(note.label for note in notes),
        checks=(),
        # A failed check may already say the same.
        remarks=tuple(n for n in notes if all(n.message != c.feedback.message for c in checks)),
        statement=statement(task),
        output=output,
        bonus=task.bonus,
    )
    marked = [msgspec.structs.replace(check, hidden=check.id in task.hidden) for check in checks]
    return tally_problem(blank, marked)


def _mark(terms: Terms, task: Task, submission: Submission, sandbox: Sandbox) -> Marks:
    if submission.refusal:
        reason = Feedback(submission.refusal)
        return _as_a_whole(task, Status.NEEDS_REVIEW, reason).held(reason)
    if task.problem.function is None:
        from grader.questions.marking import mark_answers

        return Marks(mark_answers(task, submission))
    marks = mark_code(Attempt(task, submission.files, sandbox, terms))
    if marks.has(Status.MISSING) and (unread := submission.unread_for(Work.CODE)):
        return marks.held(Feedback(" ".join(unread)))
    return marks


def _as_a_whole(task: Task, status: Status, feedback: Feedback) -> Marks:
    check = CheckResult("graded", "The work can be graded", status, 0, task.points, feedback)
    return Marks((check,))
