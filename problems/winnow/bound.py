"""Checks Winnow's count of mistakes against its bound."""

from grader.authoring import Feedback, Trial, disjunction_size
from grader.linear.bounds import within_bounds
from grader.linear.exercise import LinearExercise
from reference.winnow import mistake_bound


def winnow_bound(exercise: LinearExercise, trial: Trial) -> Feedback:
    exercise.require_exposed(trial, "updates")
    (count,), case = exercise.counts(trial), exercise.homework(trial).case
    k, d = disjunction_size(case.X, case.y) or 0, case.X.shape[1]
    return within_bounds(exercise, trial, [(f"k = {k}, d = {d}", count, mistake_bound(k, d))])
