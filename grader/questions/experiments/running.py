"""Runs the reference as a setup says, with a bounded effort on any data."""

import contextlib
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.intake.dataset import Dataset
from grader.questions.experiments.experiment import Setup
from reference.batch import (
    Runs,
    TooManyUpdates,
    effort_per_update,
    simulate_pocket,
    simulate_random,
    simulate_shuffled,
)
from reference.margin import max_margin
from reference.scoring import Floats, with_x0

# Effort is counted, not timed, so that a busy machine changes no result. A unit of it takes
# about a nanosecond. `_STEP` is what a step of the simulator costs however few runs it moves.
_TRIAL_EFFORT = 6e9
FULL_EFFORT = 1.5e10
_STEP = 50_000
_TRIAL_RUNS = 2


class NoEnd(Exception):
    """The runs do not end, or not soon. The message is a sentence that says which."""


def inputs(setup: Setup, data: Dataset) -> Floats:
    """The data's inputs with the setup's x0 and scale."""
    X = with_x0(data.X, setup.x0)
    X *= setup.scale
    return X


def run(
    setup: Setup, data: Dataset, test: Dataset | None, seed: int, effort: float = FULL_EFFORT
) -> Runs:
    """Makes the setup's runs: fewer if they are very long, and one if chance plays no part."""
    X = inputs(setup, data)
    tested = (inputs(setup, test), test.y) if test else None
    simulate = _simulator(setup, X, data.y, seed, tested)
    per_run = effort_per_update(X)
    if setup.always_halts:
        length = setup.max_updates
    else:
        length = _trial_length(
            simulate, X, data.y, int(_TRIAL_EFFORT / (_STEP + _TRIAL_RUNS * per_run))
        )
    affordable = max(1, int(effort / per_run / max(length, 1)))
    runs = 1 if setup.rule == "cyclic" else min(setup.runs, affordable)
    # The longest run is several times the usual one, and it has the machine to itself by then.
    limit = 10 * length + int(effort / (_STEP + runs * per_run))
    try:
        return simulate(runs, limit)
    except TooManyUpdates:
        raise NoEnd(f"Some runs were still going after {limit:,} updates.") from None


def _trial_length(simulate: Callable[[int, int], Runs], X: Floats, y: Floats, limit: int) -> int:
    """About how many updates a run takes."""
    # Random picks can end even on data that is not separable, so every rule gets a short try.
    with contextlib.suppress(TooManyUpdates):
        return int(simulate(_TRIAL_RUNS, limit // 20).updates.mean())
    margin = max_margin(X, y)
    if margin is None:
        raise NoEnd("The data is not linearly separable, so PLA goes on making mistakes.")
    with contextlib.suppress(TooManyUpdates):
        return int(simulate(_TRIAL_RUNS, limit).updates.mean())
    raise NoEnd(
        f"A run was still going after {limit:,} updates. The data is separable, but by so thin a"
        f" margin that PLA may need up to {margin.bound:.2g}."
    )


def _simulator(
    setup: Setup, X: Floats, y: Floats, seed: int, test: tuple[Floats, Floats] | None
) -> Callable[[int, int], Runs]:
    def simulate(runs: int, limit: int) -> Runs:
        rng = np.random.default_rng([seed, runs])
        shared: dict[str, Any] = {"runs": runs, "sign0": setup.sign0, "rng": rng, "test": test}
        if setup.always_halts:
            last = setup.rule == "no-pocket"
            return simulate_pocket(X, y, max_updates=setup.max_updates, return_last=last, **shared)
        if setup.rule in ("cyclic", "shuffled"):
            given = setup.rule == "cyclic"
            return simulate_shuffled(X, y, given_order=given, limit=limit, **shared)
        streak, repeat = setup.patience * len(X), setup.rule == "repeat"
        return simulate_random(X, y, streak=streak, repeat=repeat, limit=limit, **shared)

    return simulate
