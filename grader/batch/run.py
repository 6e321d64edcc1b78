"""Grades what has changed in a class, and brings the results folder up to date."""

from bisect import insort
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field

from grader.batch.fingerprint import fingerprints
from grader.batch.folder import Record, Release, ResultsFolder, Run, Student
from grader.batch.job import Errand
from grader.batch.publish import Publisher
from grader.cache import digest
from grader.course.assignment import Assignment
from grader.errors import InputError
from grader.intake.classes import Class
from grader.report.overview import Overview
from grader.result import ProblemResult, Result, Status
from grader.review.graded import Graded, Receipt
from grader.tally import tally_result

Workers = Callable[[Iterable[Errand]], Generator[Result, None, None]]
"""Gives a result for each errand, in any order."""


@dataclass
class Summary:
    overview: Overview
    graded: int = 0
    reused: int = 0
    removed: int = 0
    """Students of an earlier run who are not in this one."""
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
    bases = fingerprints(assignment)
    summary = Summary(publisher.overview)
    sent: dict[str, tuple[dict[str, str], dict[str, ProblemResult], Receipt]] = {}

    def publish(graded: Graded) -> None:
        result = publisher.publish_student(graded).result
        summary.in_review += has_status(result, Status.NEEDS_REVIEW)
        if has_status(result, Status.GRADER_ERROR):
            insort(summary.faulted, result.student)
        advance()

    def changed() -> Iterator[Errand]:
        for entry in students.entries:
            submission = entry.read()
            work = digest(submission)
            keys = {problem: digest(basis, work) for problem, basis in bases.items()}
            record = folder.record(entry.student)
            kept = _reusable(record, keys) if record else {}
            if record and kept.keys() == keys.keys():
                summary.reused += 1
                publish(record.graded)
            else:
                sent[entry.student] = keys, kept, Receipt.of(submission)
                yield Errand(submission, frozenset(kept))

    with closing(workers(changed())) as results:
        for result in results:
            keys, kept, receipt = sent.pop(result.student)
            problems = kept | {problem.id: problem for problem in result.problems}
            whole = tally_result(result, [problems[problem] for problem in keys])
            folder.save_record(result.student, Record(keys, Graded(whole, receipt)))
            # Pages are made from the stored record, now as in any later run.
            publish(folder.graded(result.student))
            summary.graded += 1

    summary.removed = folder.keep_only({student.id for student in run.students})
    publisher.finish()
    summary.flags = publisher.flags
    return summary


def _reusable(record: Record, keys: dict[str, str]) -> dict[str, ProblemResult]:
    """The problems that a fresh run would grade just as they were graded."""
    problems = record.graded.result.problems
    same = (problem for problem in problems if record.keys[problem.id] == keys.get(problem.id))
    return {problem.id: problem for problem in same if problem.status is not Status.GRADER_ERROR}


def _begin(
    assignment: Assignment, students: Class, folder: ResultsFolder, release: Release
) -> tuple[Run, Publisher]:
    last = folder.last_run()
    run = Run(
        title=assignment.title,
        late=assignment.late,
        release=release,
        students=tuple(Student(e.student, e.origin, e.email, e.absent) for e in students.entries),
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
