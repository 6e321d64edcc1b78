"""Grades what has changed in a class, and brings the results folder up to date."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field

from grader.batch.fingerprint import fingerprint
from grader.batch.folder import Record, Release, ResultsFolder, Run, Student
from grader.batch.publish import Publisher
from grader.cache import digest
from grader.course.assignment import Assignment
from grader.errors import InputError
from grader.intake.classes import Class
from grader.intake.submission import Submission
from grader.result import Result, Status
from grader.review.graded import Graded, Receipt

Workers = Callable[[Iterable[Submission]], Generator[Result, None, None]]
"""Gives a result for each submission, in any order."""


@dataclass
class Summary:
    graded: int = 0
    reused: int = 0
    in_review: int = 0
    """Students with an answer that a person must mark."""
    faulted: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)


def has_status(result: Result, status: Status) -> bool:
    return any(check.status is status for problem in result.problems for check in problem.checks)


def grade_class(
    assignment: Assignment,
    students: Class,
    folder: ResultsFolder,
    *,
    workers: Workers,
    release: Release,
    advance: Callable[[], None],
) -> Summary:
    """The caller holds the folder's lock. This process alone writes, so workers need no disk."""
    run, publisher = _begin(assignment, students, folder, release)
    basis = fingerprint(assignment)
    summary = Summary()
    sent: dict[str, tuple[str, Receipt]] = {}

    def changed() -> Iterator[Submission]:
        for entry in students.entries:
            submission = entry.read()
            key = digest(basis, submission)
            if _is_reusable(folder.record(entry.student), key):
                summary.reused += 1
                advance()
            else:
                work = digest(submission.files)
                receipt = Receipt(work, submission.submitted_at, submission.marked_late)
                sent[entry.student] = key, receipt
                yield submission

    with closing(workers(changed())) as results:
        for result in results:
            key, receipt = sent.pop(result.student)
            folder.save_record(result.student, Record(key, Graded(result, receipt)))
            # Pages are made from the stored record, now as in any later run.
            publisher.publish_student(folder.graded(result.student))
            summary.graded += 1
            advance()

    folder.keep_only({student.id for student in run.students})
    summary.flags += publisher.decisions.strays
    for settled in publisher.publish_class():
        summary.flags += settled.flags
        summary.in_review += has_status(settled.result, Status.NEEDS_REVIEW)
        if has_status(settled.result, Status.GRADER_ERROR):
            summary.faulted.append(settled.result.student)
    return summary


def _is_reusable(record: Record | None, key: str) -> bool:
    if record is None or record.key != key:
        return False
    return not has_status(record.graded.result, Status.GRADER_ERROR)


def _begin(
    assignment: Assignment, students: Class, folder: ResultsFolder, release: Release
) -> tuple[Run, Publisher]:
    last = folder.last_run()
    run = Run(
        title=assignment.title,
        late=assignment.late,
        release=release,
        students=tuple(Student(entry.student, entry.origin) for entry in students.entries),
        unplaced=tuple(students.unplaced),
        stamps=last.stamps if last else {},
    )
    publisher = Publisher(folder, run)
    if last and last.title != run.title and publisher.decisions:
        raise InputError(
            f'These decisions were made for "{last.title}", not for "{run.title}".',
            fix="Give each assignment its own --out folder. If it is the same assignment, "
            "copy this file to a new folder and grade into that.",
            file=folder.decisions,
        )
    if not (last and last.finished):
        folder.remove_drafts()
    folder.save_run(run)
    return run, publisher
