"""Mistakes in learning a threshold."""

import numpy as np

from grader.authoring import Mistake
from grader.linear.mistakes.updating import both
from grader.linear.updates import bias_of_one
from reference.scoring import Floats

_AS_A_WEIGHT = "wᵀx − θ is the plain score of (x, −1), so θ is updated like any other weight."


def threshold_of_one(X: Floats, y: Floats) -> Floats:
    return bias_of_one(X, y)[::-1]


def add_except_last(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return np.concatenate([(w + step * x)[:-1], w[-1:]])


def add_with_last_reversed(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + step * np.append(x[:-1], -x[-1])


def add_with_unit_last(w: Floats, x: Floats, step: float, t: int) -> Floats:
    return w + step * np.append(x[:-1], x[-1] / abs(step))


LEARNT_THRESHOLD = (
    Mistake(
        "wrong-start",
        "Your θ does not start at 0.",
        _AS_A_WEIGHT,
        "Look at the line that first gives θ a value.",
        aspect="threshold",
        variations=[{"start": threshold_of_one}],
    ),
    Mistake(
        "bias-not-updated",
        "Your update leaves θ as it is.",
        _AS_A_WEIGHT,
        "Which of the d + 1 weights does your update reach?",
        aspect="threshold",
        variations=[both(add_except_last)],
    ),
    Mistake(
        "wrong-threshold",
        "You return the bias b of wᵀx + b, and θ is −b.",
        _AS_A_WEIGHT,
        "Is your extra input −1 or +1?",
        aspect="threshold",
        variations=[{"last_input": 1}],
    ),
    Mistake(
        "wrong-update-sign",
        "Your update moves θ the wrong way.",
        _AS_A_WEIGHT,
        "After a mistake on a positive example, should the bar go up or down?",
        aspect="threshold",
        variations=[both(add_with_last_reversed)],
    ),
    Mistake(
        "scaled-update",
        "Your update moves θ by 1, where its step is η like that of every weight.",
        _AS_A_WEIGHT,
        "Compare your two update lines.",
        aspect="threshold",
        variations=[both(add_with_unit_last)],
    ),
)
