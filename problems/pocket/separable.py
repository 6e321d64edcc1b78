"""Checks that the pocket algorithm ends once no mistake is left."""

from dataclasses import replace

import numpy as np
from msgspec import structs

from grader.authoring import Failure, Feedback, Note, Trial, Unjudged
from grader.linear.exercise import LinearExercise

_LONG, _SOON = 400, 0.2
# The second set keeps one mistake for over a hundred updates, and only then has none.
# In the third, the only mistake left is row 0, and has just been corrected.
_SEPARABLE = (
    ([[2.0, 1], [-1, -2], [1, 3], [-2, 1]], [1.0, -1, 1, -1], 40),
    ([[8.0, 1.875], [8, 1.125]], [1.0, -1], _LONG),
    ([[0.25, 0], [8.0, 0.5], [7, 1]], [-1.0, 1, 1], 40),
)


def ends_when_clean(exercise: LinearExercise, trial: Trial) -> None:
    """Checks separable data, on which the mistakes run out before the budget does."""
    exercise.runs(trial)
    try:
        _require_clean_end(exercise, trial)
    except Failure as failure:
        if not (trial.is_lenient and {"never-halts", "crashed"} & {*failure.mistakes}):
            raise
        message = (
            "Your code does not end when no mistake is left, which noisy data never brings about. "
            f"{failure.feedback.message}"
        )
        trial.fault = None
        trial.notes.append(Note("needs-noisy-data", message))
        raise Unjudged("Your code was written for data that is not separable.") from None


def _require_clean_end(exercise: LinearExercise, trial: Trial) -> None:
    subject, verdict = exercise.subject_for(trial), exercise.verdict(trial)
    sets = (exercise.case(trial, np.array(X), np.array(y), max_updates=n) for X, y, n in _SEPARABLE)
    if not (cases := [case for case in sets if case]):
        raise Unjudged("Your code takes no data that could show this.")
    # Where a hang costs nothing, a little longer than the homework took is long enough to wait.
    seconds = _SOON + 2 * trial.slowest_run if trial.is_lenient else 0
    for case in cases:
        readings = [*exercise.readings(trial), *subject.common_readings]
        if case.args["max_updates"] == _LONG and case.copies == 1:
            # In so many copies no coin makes w = 0 look perfect, so the first pocket cannot matter.
            case = replace(case, times=(25, 25))
            readings = [structs.replace(reading, first_pocket="empty") for reading in readings]
        for answer in exercise.run(trial, case, runs=3, seconds=seconds):
            if not any(rule.chance(case, answer.values) for rule in readings):
                feedback = Feedback(
                    "On separable data, you do not return the first weights with no mistake.",
                    got=subject.show(answer, case),
                    hint="Only the budget, or a w with no mistake, may end the loop.",
                    tables=(subject.table(case),),
                )
                gave_up = len(case.y) <= 3 and subject.clear_mistakes(answer.values, case.in_full)
                labels = ["stops-early"] if gave_up else []
                if verdict.rules and not any(r.chance(case, answer.values) for r in verdict.rules):
                    raise verdict.own_failure(feedback, *labels)
                raise verdict.failure(feedback, *labels, charged=False)
