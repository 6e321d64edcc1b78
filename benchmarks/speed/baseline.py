"""The tests that the peers run. It is copied beside them, and imports nothing of the grader."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

Learner = Callable[..., tuple[Any, int]]
KEY = "key.json"
RUNS = 200


def loads(pla: Learner) -> None:
    assert callable(pla)


def separates(pla: Learner) -> None:
    for X, y, rng, _ in _sets():
        w, _ = pla(X, y, rng)
        assert (y * (X @ w).ravel() > 0).all()


def keeps_the_bound(pla: Learner) -> None:
    for X, y, rng, key in _sets():
        assert pla(X, y, rng)[1] <= key["bound"]


def matches_the_median(pla: Learner) -> None:
    X, y, rng, key = _sets()[0]
    counts = sorted(pla(X, y, rng)[1] for _ in range(RUNS))
    assert abs(counts[RUNS // 2] - key["median"]) <= 0.1 * key["median"]


def _sets() -> list[tuple[Any, Any, Any, dict[str, Any]]]:
    # Not at the top, or the trivial test would pay for it where the student does not.
    import numpy as np

    keys = json.loads(Path(__file__).with_name(KEY).read_bytes())
    return [(np.array(k["X"]), np.array(k["y"]), np.random.default_rng(0), k) for k in keys]
