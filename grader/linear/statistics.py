"""Checks that rank a randomised learner's runs on the homework among the reference's."""

from collections.abc import Callable

import numpy as np

from grader.checks.outcome import Unjudged
from grader.checks.trial import Trial
from grader.linear.exercise import LinearExercise
from grader.linear.homework import REFERENCE_RUNS
from grader.linear.learner import Learner
from grader.linear.outcomes import boundary
from grader.linear.pocket import Pocket
from grader.method.ranks import rank_p_value
from grader.method.text import counted, number
from grader.method.verdict import RISK_SHARE
from grader.result import Chart, Feedback, Histogram
from reference.scoring import Floats, error_rate

TEST_SHARE = (1 - RISK_SHARE) / 2
"""Of a problem's risk, for each of the two tests that it may have besides the probes."""
_BINS = 20

Samples = Callable[[Learner], tuple[Floats, Floats]]
"""The student's values and the reference's, under one reading."""


def typical_counts(exercise: LinearExercise, trial: Trial) -> Feedback:
    exercise.require_exposed(trial, "updates")
    counts = np.array(exercise.counts(trial), dtype=float)
    homework = exercise.homework(trial)
    return _compare(exercise, trial, "updates", lambda r: (counts, homework.sample(r).updates))


def typical_e_in(exercise: LinearExercise, trial: Trial) -> Feedback:
    """For a rule that may stop with mistakes left, so that E_in = 0 cannot be required."""
    exercise.require_exposed(trial, "w")
    answers, homework = exercise.runs(trial), exercise.homework(trial)
    if all(isinstance(r, Pocket) and r.order != Pocket().order for r in exercise.readings(trial)):
        raise Unjudged("The reference runs pick their mistakes in another way.")
    X, y = homework.case.X, homework.case.y

    def samples(reading: Learner) -> tuple[Floats, Floats]:
        mine = np.array([error_rate(answer.values, X, y, reading.tie) for answer in answers])
        return mine.round(9), homework.sample(reading).e_in.round(9)

    return _compare(exercise, trial, "E_in", samples, boundary(exercise, trial))


def _compare(
    exercise: LinearExercise,
    trial: Trial,
    name: str,
    samples: Samples,
    charts: tuple[Chart, ...] = (),
) -> Feedback:
    homework, readings = exercise.homework(trial), exercise.readings(trial)
    # How many runs are made depends on how long the first took, so each number gets a share.
    risk = trial.task.risk * TEST_SHARE / trial.task.settings["runs"]
    fitting = next((r for r in readings if _fits(r, *samples(r), homework.case.y, risk)), None)
    student, reference = samples(fitting or readings[0])
    low, middle, high = np.quantile(reference, [0.025, 0.5, 0.975], method="nearest")
    side = "higher" if np.mean(student) > np.mean(reference) else "lower"
    feedback = Feedback(
        "" if fitting else f"Your runs give {side} {name} than chance can explain.",
        expected=f"{name}: median {number(middle)}, and {number(low)} to {number(high)} in 95% of "
        f"{REFERENCE_RUNS:,} correct runs on {homework.name}",
        got=f"median {number(np.median(student))} in {counted(len(student), 'run')}",
        charts=(_histogram(name, student, reference), *charts),
    )
    if fitting is None:
        raise exercise.verdict(trial).failure(feedback)
    return feedback


def _fits(reading: Learner, student: Floats, reference: Floats, y: Floats, risk: float) -> bool:
    if isinstance(reading, Pocket):
        if reading.first_pocket.startswith("coin"):
            return True
        # First pockets differ only in runs that never beat w = 0, so those all rank alike.
        of_zero = round(min(np.mean(y > 0), np.mean(y < 0)), 9)
        student, reference = np.minimum(student, of_zero), np.minimum(reference, of_zero)
    return rank_p_value(student, reference) > risk


def _histogram(name: str, student: Floats, reference: Floats) -> Histogram:
    values = np.r_[student, reference]
    steps = np.diff(np.unique(reference))
    grain = float(steps.min()) if len(steps) else 1.0 if name == "updates" else 0.01
    # Bins are whole multiples of the values' own spacing, or their heights would alternate.
    width = grain * max(1, np.ceil(np.ptp(values) / grain / _BINS))
    edges = values.min() - grain / 2 + width * np.arange(np.ptp(values) // width + 3)
    if not np.isfinite(edges).all() or not (np.diff(edges) > 0).all():
        edges = np.linspace(reference.min() - grain, reference.max() + grain, _BINS)
    return Histogram(
        f"Your {name} among those of a correct program",
        name,
        tuple(edges.tolist()),
        reference=tuple(np.histogram(reference, edges)[0].tolist()),
        student=tuple(np.histogram(student, edges)[0].tolist()),
    )
