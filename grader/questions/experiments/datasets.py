"""The data that an experiment runs on."""

import numpy as np

from grader.course.assignment import Task
from grader.course.fit import misfit
from grader.intake.dataset import Dataset
from grader.questions.experiments.experiment import Experiment
from reference.generators import noisy, separable


def datasets(experiment: Experiment, task: Task) -> tuple[Dataset, ...]:
    """The training set and, to measure `e_test`, the test set.

    They are the task's own if the experiment can use those, and otherwise generated from its seed.
    """
    tested = experiment.measure == "e_test"
    if task.data and not tested and (experiment.always_halts or not misfit(task.data, "separable")):
        return (task.data,)

    n, d = experiment.rows, experiment.columns
    rng = np.random.default_rng([task.seed, n, d])
    if experiment.always_halts:
        kind, (X, y) = "noisy", noisy(2 * n, d, rng)
    else:
        # Through the origin, so that PLA halts on the same data when a question sets x0 = 0.
        kind, (X, y) = "separable", separable(2 * n, d, rng, margin=0.01, through_origin=True)
    # Students get the data as text, which must hold exactly the numbers that the key came from.
    X = X.round(6)
    train = Dataset(f"{kind}-{n}x{d}.dat", X[:n], y[:n])
    test = Dataset(f"{kind}-{n}x{d}-test.dat", X[n:], y[n:])
    return (train, test) if tested else (train,)
