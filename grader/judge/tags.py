"""Tags make weights tell their own history, with no hook in the student's code.

Example n gets a column of its own that holds ε. The weight on that column is then ε·yₙ·αₙ, where
αₙ is how often the example was corrected. ε is too small to change the sign of any score but 0.
"""

import functools
from dataclasses import replace

import numpy as np

from grader.judge.case import Case, Values
from grader.judge.checks.returned import Floats

EPSILON = 2.0**-40


def tagged(case: Case) -> Case:
    X = np.hstack([case.X, EPSILON * np.eye(len(case.y))])
    return replace(case, args=case.args | {"X": X}, tagged=True)


@functools.lru_cache(maxsize=128)
def untagged(case: Case) -> Case:
    if not case.tagged:
        return case
    X = case.X[:, : _columns(case).start]
    stored_as = case.stored_as and f"{case.stored_as}/untagged"
    return replace(case, args=case.args | {"X": X}, tagged=False, stored_as=stored_as)


def in_units(weights: list[float], case: Case) -> Values:
    """The weights in the case's unit, and those on tags in ε, so that one tolerance fits all."""
    if case.tagged:
        tags = _columns(case)
        weights = weights.copy()
        weights[tags] = [weight / EPSILON for weight in weights[tags]]
    return tuple(weights if case.unit == 1 else (weight / case.unit for weight in weights))


def without_tags(values: Values, case: Case) -> Values:
    if not case.tagged:
        return values
    tags = _columns(case)
    return values[: tags.start] + values[tags.stop :]


def on_tags(values: Values, case: Case) -> Floats:
    return np.array(values[_columns(case)])


def corrections(values: Values, case: Case, inputs: Floats) -> Floats | None:
    """α such that w = Σ αₙyₙxₙ, or None if w is no such sum. `inputs` are the xₙ as learnt from."""
    if len(values) != inputs.shape[1] or not np.isfinite(values).all():
        return None
    if case.tagged:
        signed = on_tags(values, case)
    elif is_twins(case) and inputs.any():
        signed = np.array([inputs[0] @ values / (inputs[0] @ inputs[0]), 0])
    else:
        return None
    rebuilt = in_units((signed @ inputs).tolist(), case)
    slack = 1e-4 * float(np.abs(signed).sum())
    return signed * case.y if np.allclose(rebuilt, values, rtol=0, atol=slack) else None


def are_whole(alphas: Floats) -> bool:
    return bool((np.abs(alphas - alphas.round()) < 0.01).all() and np.abs(alphas).max() < 1e9)


def is_twins(case: Case) -> bool:
    """Whether the case is one example twice over."""
    return len(case.y) == 2 and bool(case.y[0] == case.y[1] and np.allclose(*case.X))


def _columns(case: Case) -> slice:
    n, width = case.X.shape
    return slice(width - n, width)
