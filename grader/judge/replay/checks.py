"""The checks that a released `checks.py` declares in place of those that need the algorithm."""

import functools
from pathlib import Path

from grader.cache import digest
from grader.course.assignment import Task
from grader.judge.checks.definition import Check
from grader.judge.checks.outcome import Failure, Unjudged
from grader.judge.checks.trial import Trial
from grader.judge.exercise import Exercise
from grader.judge.replay.record import UNNAMED, read_record
from grader.judge.replay.subject import RecordedSubject, subject_of
from grader.judge.subject import ANY_INPUT
from grader.judge.verdict import Verdict
from grader.result import Note, Status

NOT_RUN = "not-run"
"""The aspect of a check that is only shown."""

_LEFT_TO_STAFF = "This check is not run here. Course staff run it when they grade."
_OTHER_INTERFACE = (
    "The checks here cannot judge code with this interface, though grading may. "
    "To have it checked here, give it the arguments and the result that the statement asks for."
)


def recorded_check(id: str, title: str, weight: float, file: str, aspect: str) -> Check:
    """A check of one aspect, by the recorded results in `file`."""

    def body(trial: Trial) -> None:
        exercise = _exercise(trial, file)
        if aspect == ANY_INPUT:
            _report_unread_flaw(exercise.verdict(trial), trial)
        exercise.check(aspect, weight).body(trial)

    return Check(id, title, weight, body, aspect=aspect)


def not_run(id: str, title: str, weight: float, file: str | None = None) -> Check:
    """A check whose points stay open, unless the results in `file` show that none can be won."""

    def body(trial: Trial) -> None:
        if file:
            _exercise(trial, file).require_learning(trial)
        trial.once(_note_unrun)
        raise Unjudged(_LEFT_TO_STAFF)

    return Check(id, title, weight, body, aspect=NOT_RUN)


def _exercise(trial: Trial, file: str) -> Exercise[RecordedSubject]:
    """Holds code with another interface if it needs other cases, or may follow another course."""
    exercise, adapted = _read(trial.task.problem.folder / file), trial.adapted
    if adapted and (adapted.unexposed or adapted.rows or adapted.columns):
        trial.once(_hold)
    if trial.is_lenient and (exercise.verdict(trial).fatal or exercise.verdict(trial).cause):
        trial.once(_hold)
    return exercise


def _report_unread_flaw(verdict: Verdict, trial: Trial) -> None:
    """Raises a flaw whose own check is not here, or its cost would have no reason."""
    for aspect, failure in verdict.failures.items():
        if failure is verdict.flaw and aspect not in trial.aspects and not verdict.fatal:
            raise Failure(failure.feedback.message) if UNNAMED in failure.mistakes else failure


def _note_unrun(trial: Trial) -> None:
    message = "Some checks are run only when course staff grade, so their points are pending here."
    trial.notes.append(Note("not-run-here", message))


def _hold(trial: Trial) -> None:
    raise Failure(_OTHER_INTERFACE, status=Status.NEEDS_REVIEW)


@functools.cache
def _read(path: Path) -> Exercise[RecordedSubject]:
    record = read_record(path)

    def subject(task: Task) -> RecordedSubject:
        return subject_of(record, digest(path.read_bytes()), str(task.problem.function))

    exercise: Exercise[RecordedSubject] = Exercise(subject, lambda t: exercise.subject(t).unusual)
    return exercise
