"""Checks that rank a randomised learner's runs on the homework among the reference's."""

import itertools
import math
from collections.abc import Callable

import numpy as np

from grader.judge.checks.trial import Trial
from grader.judge.ranks import median_range, rank_p_value
from grader.judge.text import number
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Learner
from grader.linear.outcomes import boundary
from grader.result import Chart, Feedback, Histogram
from grader.words import counted
from reference.scoring import Floats, error_rate

_BINS = 20

Samples = Callable[[Learner], tuple[Floats, Floats]]
"""The student's values and the reference's, under one reading."""


def typical_counts(exercise: LinearExercise, trial: Trial) -> Feedback:
    """Checks that the counts of updates are like those of correct runs."""
    exercise.require_exposed(trial, "updates")
    counts = np.array(exercise.counts(trial), dtype=float)
    homework = exercise.homework(trial)
    return _compare(exercise, trial, "updates", lambda r: (counts, homework.sample(r).updates))


def typical_e_in(exercise: LinearExercise, trial: Trial) -> Feedback:
    """Checks that E_in is like that of correct runs, for a rule that may leave mistakes."""
    exercise.require_exposed(trial, "w")
    answers, homework = exercise.runs(trial), exercise.homework(trial)
    exercise.verdict(trial).require_judged("e-in")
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
    # Half of it is for the ranks, and half for the median.
    risk = exercise.risk_of_a_test(trial) / trial.task.settings["runs"] / 2
    tests = (_Test(reading, *samples(reading), homework.case.y, risk) for reading in readings)
    first = next(tests)
    test = next((each for each in itertools.chain([first], tests) if each.fits), first)
    student, reference = test.student, test.reference
    side = "higher" if np.mean(student) > np.mean(reference) else "lower"
    feedback = Feedback(
        "" if test.fits else f"Your runs give {side} {name} than chance can explain.",
        expected=f"{name}: median {number(np.median(reference))} in {len(reference):,} correct "
        f"runs on {homework.name}{test.range_in_words}",
        got=f"median {number(np.median(student))} in {counted(len(student), 'run')}",
        charts=(_histogram(name, student, reference), *charts),
    )
    if test.fits:
        return feedback
    verdict = exercise.verdict(trial)
    verdict.does_job &= name != "E_in" or side == "lower"
    raise verdict.failure(feedback)


class _Test:
    """Compares the student's values with the reference's, by their ranks and by their median."""

    def __init__(
        self, reading: Learner, student: Floats, reference: Floats, y: Floats, risk: float
    ) -> None:
        self.student, self.reference = student, reference
        ceiling = reading.e_in_ceiling(y)
        mine, theirs = np.minimum(student, ceiling), np.minimum(reference, ceiling)
        self._low, high = median_range(len(mine), theirs, risk)
        self._high = high if high < ceiling else math.inf
        in_range = self._low <= np.median(student) <= self._high
        self.fits = bool(in_range) and rank_p_value(mine, theirs) > risk

    @property
    def range_in_words(self) -> str:
        if self._low == -math.inf:
            return ""
        low, high = number(self._low), number(self._high)
        within = f"at least {low}" if self._high == math.inf else f"{low} to {high}"
        return f"; the median of {len(self.student)} such runs is {within}"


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
