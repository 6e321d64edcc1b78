"""Checks of a count of updates against the bound that a theorem sets."""

import numpy as np

from grader.course.fit import tightest_bound
from grader.judge.case import Case
from grader.judge.checks.trial import Trial
from grader.linear.exercise import LinearExercise
from grader.result import Feedback, Gauge
from grader.words import counted

_HADAMARD = np.array([[1.0, 1, 1, 1], [1, -1, 1, -1], [1, 1, -1, -1], [1, -1, -1, 1]])

Row = tuple[str, float, float]
"""A label, a count and its bound."""


def perceptron_bound(exercise: LinearExercise, trial: Trial) -> Feedback:
    """Checks T ≤ R²/ρ² for the widest margin ρ, on the homework and on data that attains it."""
    exercise.require_exposed(trial, "updates")
    subject, homework = exercise.subject_for(trial), exercise.homework(trial)

    def row(label: str, case: Case, count: float) -> Row:
        radius, rho = tightest_bound(subject.learner.inputs(case), case.y) or (np.inf, 1)
        thickness = 2 * case.args.get("gamma", 0) / case.args.get("eta", 1)
        return label, count, (radius**2 + thickness) / rho**2

    rows = [row("Homework data", homework.case, max(exercise.counts(trial)))]
    # Every tie rule updates on all four of these, for one of the two labels.
    cases = (exercise.case(trial, _HADAMARD[:, 1:], np.full(4, y)) for y in (1.0, -1.0))
    if tight := [case for case in cases if case]:
        counts = [subject.count(answer) for case in tight for answer in exercise.run(trial, case)]
        rows.append(row("Four orthogonal points", tight[0], max(counts)))
    return within_bounds(exercise, trial, rows)


def within_bounds(exercise: LinearExercise, trial: Trial, rows: list[Row]) -> Feedback:
    """Fails if a count is above its bound, and draws the counts against the bounds."""
    rows = [(label, count, np.floor(bound * (1 + 1e-6)).item()) for label, count, bound in rows]
    over = [row for row in rows if not row[1] <= row[2]]
    label, count, bound = (over or rows)[0]
    feedback = Feedback(
        "That is more updates than the theorem allows." if over else "",
        expected=f"{label}: at most {counted(bound, 'update')}",
        got=counted(count, "update"),
        charts=(Gauge("Updates against the bound", tuple(rows)),),
    )
    if over:
        raise exercise.verdict(trial).failure(feedback)
    return feedback
