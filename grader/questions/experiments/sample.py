"""What the runs of a setup measured, and the estimates that follow from it."""

import math
from typing import TYPE_CHECKING

import numpy as np
from msgspec import Struct

from grader.cache import cached
from grader.errors import InputError
from grader.intake.dataset import Dataset
from grader.questions.experiments.experiment import Experiment, Measure, Setup, Summary
from grader.questions.experiments.ranges import Estimate, honest_range, summarise

if TYPE_CHECKING:
    from reference.batch import Runs


def radius(setup: Setup, data: Dataset) -> float:
    """R, the length of the longest input."""
    return setup.scale * math.sqrt(setup.x0**2 + np.vecdot(data.X, data.X).max())


class Sample(Struct, frozen=True):
    setup: Setup
    values: dict[Measure, list[float]]
    units: dict[Measure, float]
    """What one more update, or one more mistake, can add to each measure."""

    @classmethod
    def of(cls, runs: "Runs", setup: Setup, data: Dataset, test: Dataset | None) -> "Sample":
        units: dict[Measure, float] = {
            "updates": 1,
            "norm": radius(setup, data),
            "w0": abs(setup.x0 * setup.scale),
            "e_in": 1 / len(data.y),
        }
        if test:
            units["e_test"] = 1 / len(test.y)
        return cls(setup, {name: getattr(runs, name).tolist() for name in units}, units)

    def estimate(self, measure: Measure, summary: Summary) -> Estimate:
        values = np.array(self.values[measure], dtype=float)
        if self.setup.rule == "cyclic":
            return Estimate(*[summarise(values, summary)] * 3)
        return honest_range(values, summary, self.setup.runs, unit=self.units[measure])


def sample(setup: Setup, data: Dataset, test: Dataset | None = None, seed: int = 0) -> Sample | str:
    """The reference's sample, computed once, or a sentence on why there is none."""

    def compute() -> tuple[Sample | None, str]:
        # A student's repository has no simulator, and never asks for a key.
        from grader.questions.experiments.running import NoEnd, run

        try:
            return Sample.of(run(setup, data, test, seed), setup, data, test), ""
        except NoEnd as reason:
            return None, str(reason)

    key = "sample", setup, seed, data.X, data.y, test and (test.X, test.y)
    found, reason = cached(key, compute, tuple[Sample | None, str])
    return found or reason


def estimate(experiment: Experiment, data: tuple[Dataset, ...]) -> Estimate:
    """The key to a question. `data` is what `datasets` gave."""
    found = sample(experiment.setup, data[0], data[1] if len(data) > 1 else None)
    if isinstance(found, Sample):
        key = found.estimate(experiment.measure, experiment.summary)
        if key.has_range:
            return key
        found = "There are too few runs to tell an honest result from a wrong one."
    cause = f"The `{experiment.rule}` experiment with x0 = {experiment.x0:g} has no key. {found}"
    raise InputError(cause, fix="Choose other data, or leave that question out.", file=data[0].name)
