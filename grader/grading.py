"""Grades one submission: the path from intake to the result record."""

from collections.abc import Container
from dataclasses import replace

import msgspec

from grader import __version__
from grader.cache import digest
from grader.checks.runner import fault_feedback, run_checks
from grader.checks.trial import Adapted, Trial
from grader.course.assignment import Assignment, Task
from grader.course.statement import statement
from grader.errors import InputError
from grader.foreign.adapting import Marks, mark_any_interface
from grader.foreign.orders import Order
from grader.intake.submission import Submission
from grader.result import FORMAT, CheckResult, Feedback, Note, ProblemResult, Result, Status
from grader.sandbox import Sandbox
from grader.tally import tally_problem, tally_result


def grade(
    assignment: Assignment, submission: Submission, sandbox: Sandbox, *, skip: Container[str] = ()
) -> Result:
    """No fault of the student's code or of a check escapes: each is part of the result.

    The problems in `skip` are left out of it, and the others come out as they would with them.
    """
    tasks = [t for t in tasks_for(assignment, submission.student) if t.problem.id not in skip]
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
    problems = [_grade_task(assignment, task, submission, sandbox) for task in tasks]
    return tally_result(blank, problems)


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


def _grade_task(
    assignment: Assignment, task: Task, submission: Submission, sandbox: Sandbox
) -> ProblemResult:
    problem = task.problem
    try:
        checks, remarks, output = _mark(assignment, task, submission, sandbox)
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
        remarks=notes,
        statement=statement(task),
        output=output,
        bonus=task.bonus,
    )
    marked = [msgspec.structs.replace(check, hidden=check.id in task.hidden) for check in checks]
    return tally_problem(blank, marked)


def _mark(assignment: Assignment, task: Task, submission: Submission, sandbox: Sandbox) -> Marks:
    def mark(function: str | Order, adapted: Adapted | None) -> Marks:
        with sandbox.session(submission.files, function) as session:
            trial = Trial(task, session, submission.files, adapted)
            return Marks(run_checks(trial), tuple(trial.notes), session.output)

    if submission.refusal:
        return _as_a_whole(task, Status.FAILED, Feedback(submission.refusal))
    if task.problem.function is None:
        from grader.questions import mark_answers

        return Marks(mark_answers(task, submission))
    if not assignment.any_interface:
        return mark(task.problem.function, None)
    is_sole = len(assignment.tasks) == 1
    return mark_any_interface(task, submission.files, sandbox, mark, is_sole_problem=is_sole)


def _as_a_whole(task: Task, status: Status, feedback: Feedback) -> Marks:
    check = CheckResult("graded", "The work can be graded", status, 0, task.points, feedback)
    return Marks((check,))
