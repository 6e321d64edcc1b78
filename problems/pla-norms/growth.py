"""Checks of how ‖w‖ grows over a run: step by step, and against the two facts of the proof."""

import numpy as np

from grader.authoring import (
    Case,
    Curves,
    Failure,
    Feedback,
    Mistake,
    Series,
    Trial,
    generator,
    number,
    tightest_bound,
    untagged,
    vector,
)
from grader.linear.exercise import LinearExercise
from reference.batch import simulate_random
from reference.pla import lengths_along
from reference.scoring import Floats

_CURVES, _MOST_STEPS_DRAWN = 8, 300
_ROUNDING = 1e-5

_ALIASED = Mistake(
    "returns-last-weights",
    "Every length in your list is that of the last w.",
    "A list that holds one array many times sees each change that is made to it.",
    "Take the length at once, or keep a copy of w.",
)


def every_step(exercise: LinearExercise, trial: Trial) -> None:
    """Checks on small data that each length follows from the last by an update on a mistake."""
    verdict, subject = exercise.verdict(trial), exercise.subject(trial.task)
    # The small probes get the most runs, so that one of them becomes the example.
    for probe, runs in subject.opening:
        case = untagged(probe)
        for lengths in map(Series.whole, exercise.run(trial, case, runs)):
            if t := _first_impossible(lengths, case):
                shown = exercise.example(trial, exercise.readings(trial)[0], case, vector(lengths))
                message = f"No update leads to your length number {t} from those before it."
                if verdict.flaw or "count" in verdict.failures:
                    raise verdict.failure(Feedback(message, example=shown))
                alike = len(lengths) > 1 and not np.ptp(lengths)
                failure = (
                    _ALIASED.failure(shown) if alike else Failure(Feedback(message, example=shown))
                )
                # The checks that follow fold under it.
                verdict.flaw = failure
                raise verdict.failures.setdefault("length", failure)


def _first_impossible(lengths: Floats, case: Case) -> int | None:
    signed = case.y[:, None] * case.X
    possible = np.zeros((1, case.X.shape[1]))
    for t, length in enumerate(lengths, start=1):
        updated = (possible[:, None] + signed)[possible @ signed.T <= 0]
        fits = np.isclose(np.linalg.norm(updated, axis=1), length, rtol=_ROUNDING)
        if not fits.any():
            return t
        possible = np.unique(updated[fits], axis=0)
    return None


def grows_slowly(exercise: LinearExercise, trial: Trial) -> Feedback:
    """Checks that an update adds at most R² to ‖w‖², as one on a mistake must."""
    curves = [Series.whole(run) for run in exercise.runs(trial)]
    radius, _ = _radius_and_margin(exercise, trial)
    squares = np.concatenate([curve**2 for curve in curves])
    gains = np.concatenate([np.diff(curve**2, prepend=0) for curve in curves])
    holds = np.all(gains <= radius**2 + _ROUNDING * squares)
    feedback = Feedback(
        "" if holds else "One update adds more to ‖w‖² than an update on a mistake can.",
        expected=f"‖wₜ‖² − ‖wₜ₋₁‖² ≤ R² = {number(radius**2)}",
        got=f"at most {number(gains.max(initial=0))}",
        charts=(_overlay(exercise, trial, curves),),
    )
    if not holds:
        raise exercise.verdict(trial).failure(feedback)
    return feedback


def grows_steadily(exercise: LinearExercise, trial: Trial) -> Feedback:
    """Checks that ‖wₜ‖ ≥ t·ρ: each update takes w at least ρ along the best separator."""
    curves = [Series.whole(run) for run in exercise.runs(trial)]
    _, rho = _radius_and_margin(exercise, trial)
    rates = np.concatenate([curve / np.arange(1, len(curve) + 1) for curve in curves])
    holds = np.all(rates >= rho * (1 - 10 * _ROUNDING))
    feedback = Feedback(
        "" if holds else "After t updates, w cannot be as short as yours is.",
        expected=f"‖wₜ‖ / t ≥ ρ = {number(rho)}",
        got=f"at least {number(rates.min())}" if len(rates) else "no update",
    )
    if not holds:
        raise exercise.verdict(trial).failure(feedback)
    return feedback


def _radius_and_margin(exercise: LinearExercise, trial: Trial) -> tuple[float, float]:
    case = exercise.homework(trial).case
    return tightest_bound(case.X, case.y) or (np.inf, 0)


def _overlay(exercise: LinearExercise, trial: Trial, student: list[Floats]) -> Curves:
    case, rule = exercise.homework(trial).case, exercise.readings(trial)[0]
    runs = simulate_random(
        case.X,
        case.y,
        runs=_CURVES,
        streak=int(rule.streak.of(case)),
        sign0=rule.tie,
        rng=generator(trial.task, "curves"),
        limit=np.inf,
    )
    reference = [lengths_along(path[:_MOST_STEPS_DRAWN], case.X, case.y) for path in runs.paths]
    drawn = (
        tuple(tuple(curve[:_MOST_STEPS_DRAWN].round(4).tolist()) for curve in curves[:_CURVES])
        for curves in (reference, student)
    )
    return Curves("The length of w after each update", "update t", "‖wₜ‖", *drawn)
