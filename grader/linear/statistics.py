"""Checks that rank a randomised learner's runs on the homework among the reference's."""

import itertools
import math
from collections.abc import Callable

import numpy as np

from grader.judge.checks.outcome import Unjudged
from grader.judge.checks.trial import Trial
from grader.judge.ranks import median_range, rank_p_value
from grader.judge.text import counted, number
from grader.judge.verdict import TEST_SHARE
from grader.linear.exercise import LinearExercise
from grader.linear.homework import REFERENCE_RUNS
from grader.linear.learner import Learner
from grader.linear.outcomes import boundary
from grader.linear.pocket import Pocket
from grader.result import Chart, Feedback, Histogram
from reference.scoring import Floats, error_rate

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
    # Half of it is for the ranks, and half for the median.
    risk = trial.task.risk * TEST_SHARE / trial.task.settings["runs"] / 2
    tests = (_Test(reading, *samples(reading), homework.case.y, risk) for reading in readings)
    first = next(tests)
    test = next((each for each in itertools.chain([first], tests) if each.fits), first)
    student, reference = test.student, test.reference
    side = "higher" if np.mean(student) > np.mean(reference) else "lower"
    feedback = Feedback(
        "" if test.fits else f"Your runs give {side} {name} than chance can explain.",
        expected=f"{name}: median {number(np.median(reference))} in {REFERENCE_RUNS:,} correct "
        f"runs on {homework.name}{test.range_in_words}",
        got=f"median {number(np.median(student))} in {counted(len(student), 'run')}",
        charts=(_histogram(name, student, reference), *charts),
    )
    if test.fits:
        return feedback
    verdict = exercise.verdict(trial)
    failure = verdict.failure(feedback, charged=name == "E_in" and side == "higher")
    verdict.does_job &= name != "E_in" or side == "lower" or isinstance(readings[0], Pocket)
    raise failure


class _Test:
    """Compares the student's values with the reference's, by their ranks and by their median."""

    def __init__(
        self, reading: Learner, student: Floats, reference: Floats, y: Floats, risk: float
    ) -> None:
        self.student, self.reference = student, reference
        ceiling = _first_pocket(reading, y) if isinstance(reading, Pocket) else math.inf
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


def _first_pocket(reading: Pocket, y: Floats) -> float:
    """The least E_in that w = 0 can be credited with.

    First pockets differ only in runs that never beat w = 0, so those runs all rank alike.
    """
    # By Hoeffding's inequality, coins do better than this with probability under e⁻⁴⁰.
    by_coins = 0.5 - math.sqrt(20 / len(y)) if reading.first_pocket.startswith("coin") else 1
    return round(max(0, min(float(np.mean(y > 0)), float(np.mean(y < 0)), by_coins)), 9)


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
