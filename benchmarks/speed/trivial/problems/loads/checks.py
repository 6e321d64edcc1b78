import numpy as np

from grader.authoring import RNG, Trial, check


@check()
def loads(trial: Trial) -> None:
    """Loads, and runs once on one example."""
    trial.call(np.ones((1, 2)), np.ones(1), RNG)
