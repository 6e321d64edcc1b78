"""Judges a randomised function on a case with too many runs to list, by ranking its answers."""

import numpy as np

from grader.cache import cached, digest
from grader.judge.case import Case
from grader.judge.checks.outcome import Failure
from grader.judge.checks.returned import Floats
from grader.judge.checks.trial import Trial, generator
from grader.judge.function import Function
from grader.judge.ranks import rank_p_value
from grader.judge.subject import Subject
from grader.judge.text import number
from grader.result import Feedback

_RUNS, _REFERENCE_RUNS = 48, 400
_MOST_NUMBERS = 12
_ROUNDING = 1e-4


def compare_samples(
    trial: Trial, subject: Subject, rule: Function, case: Case, risk: float
) -> None:
    """Raises `Failure` if some number of the result is too high, too low or too steady."""
    reply = trial.repeat(case.arguments, runs=_RUNS, cpu_seconds=case.cpu_seconds)
    student = np.array([subject.read(value, case).values for value in reply.values])
    reference = _reference(trial, rule, case)
    columns = np.unique(np.linspace(0, student.shape[1] - 1, _MOST_NUMBERS).astype(int))
    for column in columns:
        pooled = _without_rounding(np.r_[student[:, column], reference[:, column]])
        spread = np.abs(pooled - np.median(pooled))
        for values in pooled, _without_rounding(spread):
            if rank_p_value(values[:_RUNS], values[_RUNS:]) < risk / 2 / len(columns):
                message = f"Number {column + 1} of your result does not vary as it should."
                shapes = (f"{name} {np.shape(v)}" for name, v in case.args.items() if np.ndim(v))
                expected = f"{_summary(reference[:, column])}, for {' and '.join(shapes)}"
                raise Failure(Feedback(message, expected, _summary(student[:, column])))


def _reference(trial: Trial, rule: Function, case: Case) -> Floats:
    def sample() -> list[list[float]]:
        rng = generator(trial.task, "reference")
        return [row.tolist() for row in rule.sample(case, _REFERENCE_RUNS, rng)]

    key = "sample", digest(case.given(None)), rule.name, trial.task.seed
    return np.array(cached(key, sample, list[list[float]]) if rule.can_be_cached else sample())


def _without_rounding(values: Floats) -> Floats:
    """Makes values equal that differ only as float32 and float64 do, so that they rank alike."""
    ordered = np.sort(values)
    reach = _ROUNDING * np.abs(ordered[np.isfinite(ordered)]).max(initial=1e-2)
    starts = ordered[np.r_[True, np.diff(ordered) > reach]]
    return np.asarray(starts[np.searchsorted(starts, values, side="right") - 1])


def _summary(values: Floats) -> str:
    low, middle, high = map(number, np.quantile(values, [0.25, 0.5, 0.75], method="nearest"))
    return f"median {middle}, with half of {len(values)} runs from {low} to {high}"
