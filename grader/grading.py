"""Grades one submission: the path from intake to the result record."""

import functools
from dataclasses import replace

import msgspec

from grader import __version__
from grader.cache import digest
from grader.checks.runner import fault_feedback, run_checks
from grader.checks.trial import Trial
from grader.course.assignment import Assignment, Task
from grader.course.statement import statement
from grader.errors import InputError
from grader.intake.submission import Submission
from grader.result import FORMAT, CheckResult, Feedback, Note, ProblemResult, Result, Status
from grader.sandbox import Sandbox
from grader.tally import tally_problem, tally_result


def grade(assignment: Assignment, submission: Submission, sandbox: Sandbox) -> Result:
    """No fault of the student's code or of a check escapes: each is part of the result."""
    tasks = tasks_for(assignment, submission.student)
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
        remarks=tuple(Note("file-left-out", sentence) for sentence in submission.left_out),
    )
    return tally_result(blank, [_grade_task(task, submission, sandbox) for task in tasks])


def tasks_for(assignment: Assignment, student: str) -> tuple[Task, ...]:
    if not assignment.data_per_student:
        return assignment.tasks
    # Questions are about the data that was handed out, which is the same for everyone.
    return tuple(
        replace(task, seed=int(digest(task.seed, student)[:15], 16))
        if task.problem.function
        else task
        for task in assignment.tasks
    )


def _grade_task(task: Task, submission: Submission, sandbox: Sandbox) -> ProblemResult:
    problem = task.problem
    notes = [Note("data-not-used", task.unused_data)] if task.unused_data else []
    output = ""
    whole = functools.partial(_single_check, task)
    try:
        if submission.refusal:
            checks = whole(Status.FAILED, Feedback(submission.refusal))
        elif problem.function is None:
            from grader.questions import mark_answers

            checks = mark_answers(task, submission)
        else:
            with sandbox.session(submission.files, problem.function) as session:
                trial = Trial(task, session, submission.files)
                checks = run_checks(trial)
                notes += trial.notes
                output = session.output
    except InputError:
        raise
    except Exception as error:
        checks = whole(Status.GRADER_ERROR, fault_feedback(error))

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
        remarks=tuple(notes),
        statement=statement(task),
        output=output,
    )
    marked = [msgspec.structs.replace(check, hidden=check.id in task.hidden) for check in checks]
    return tally_problem(blank, marked)


def _single_check(task: Task, status: Status, feedback: Feedback) -> tuple[CheckResult, ...]:
    return (CheckResult("graded", "The work can be graded", status, 0, task.points, feedback),)
