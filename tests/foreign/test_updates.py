"""The updates of a run are read back from the values that its vectors took."""

import numpy as np
import pytest

from grader.python.foreign.probes import Probe
from grader.python.foreign.recorder import Record
from grader.python.foreign.updates import updates_in


def recorded(**walks):
    walks = {name: np.asarray(walk).tolist() for name, walk in walks.items()}
    return Record({}, work=0, halted=True, error=None, walks=walks, starts_again=False)


def two_points(rng):
    return Probe(rng.normal(size=(2, 6)), np.array([1.0, -1.0]), effort=1)


@pytest.mark.parametrize("seed", range(40))
def test_the_count_and_the_rate_are_found_wherever_the_bias_is_kept(seed):
    rng = np.random.default_rng(seed)
    probe, count, rate = two_points(rng), int(rng.integers(1, 30)), rng.choice([1, 0.5, 0.1, 3])
    rows = (np.c_[np.ones(2), probe.X], np.c_[probe.X, np.ones(2)], probe.X)[seed % 3]
    picks = rng.integers(2, size=count)
    steps = rate * probe.y[picks, None] * rows[picks]
    w = np.cumsum([np.zeros(rows.shape[1]), *steps], axis=0)
    updates = updates_in(recorded(scores=rng.normal(size=(9, 6)), w=w), probe)
    assert (updates.count, updates.rate) == (count, rate)
    assert [n for _, n in updates.singles] == [
        probe.points.tolist().index(probe.X[n].tolist()) for n in picks
    ]


@pytest.mark.parametrize("seed", range(10))
def test_a_vector_that_moves_by_other_data_is_not_taken_for_the_weights(seed):
    rng = np.random.default_rng(seed)
    probe = two_points(rng)
    scaled = probe.X / probe.X.std(axis=0)
    assert updates_in(recorded(w=np.cumsum([np.zeros(6), *scaled], axis=0)), probe) is None
