"""Mistakes in moving Winnow's threshold."""

import numpy as np

from grader.authoring import Mistake
from grader.linear.mistakes.updating import both
from reference.scoring import Floats

from ..winnow import updates


def ones_then_d(X: Floats, y: Floats) -> Floats:
    return np.append(np.ones(X.shape[1] - 1), X.shape[1] - 1)


_AGAINST = (
    "θ is the weight of an input of −1, so it halves when the others double, and the reverse."
)

MOVING_THRESHOLD = (
    Mistake(
        "wrong-threshold",
        "Your θ starts at d, and here it starts at 1.",
        _AGAINST,
        "Look at the line that first gives θ a value.",
        aspect="threshold",
        variations=[{"start": ones_then_d}],
    ),
    Mistake(
        "wrong-threshold",
        "Some or all of your updates leave θ as it is.",
        _AGAINST,
        "There are two kinds of mistake. Follow θ through each.",
        aspect="threshold",
        variations=[
            both(updates.multiply_except_last),
            {"promote": updates.multiply_except_last},
            {"demote": updates.multiply_except_last},
        ],
    ),
    Mistake(
        "wrong-threshold",
        "Your θ moves the same way as the weights.",
        _AGAINST,
        "After a missed positive, should the bar go up or down?",
        aspect="threshold",
        variations=[both(updates.multiply_last_alike)],
    ),
)
