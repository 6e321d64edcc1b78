"""Mistakes in the perceptrons that have a learning rate, a learnt threshold or a margin."""

from grader.judge.mistake import Mistake
from grader.linear import updates
from grader.linear.mistakes.updating import both

_AS_A_WEIGHT = "wᵀx − θ is the plain score of (x, −1), so θ is updated like any other weight."
_THICK = "A thick separator keeps every example of either label at least γ away, in score."

IGNORES_ETA = Mistake(
    "scaled-update",
    "Your step is not `eta` times y·x: η is left out, or used twice.",
    "η sets the length of every step, and so the size of the w that you return.",
    "Follow `eta` from your first line to the update.",
    aspect="update",
    variations=[{"eta_power": 0}, {"eta_power": 2}],
)

LEARNT_THRESHOLD = (
    Mistake(
        "wrong-start",
        "Your θ does not start at 0.",
        _AS_A_WEIGHT,
        "Look at the line that first gives θ a value.",
        aspect="threshold",
        variations=[{"start": updates.threshold_of_one}],
    ),
    Mistake(
        "bias-not-updated",
        "Your update leaves θ as it is.",
        _AS_A_WEIGHT,
        "Which of the d + 1 weights does your update reach?",
        aspect="threshold",
        variations=[both(updates.add_except_last)],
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
        variations=[both(updates.add_with_last_reversed)],
    ),
    Mistake(
        "scaled-update",
        "Your update moves θ by 1, where its step is η like that of every weight.",
        _AS_A_WEIGHT,
        "Compare your two update lines.",
        aspect="threshold",
        variations=[both(updates.add_with_unit_last)],
    ),
)

MARGIN = (
    Mistake(
        "wrong-threshold",
        "Your margin is not `gamma`.",
        _THICK,
        "What do you compare y·wᵀx with?",
        aspect="margin",
        variations=[
            *({"gamma_share": (0, 0), "tie": tie} for tie in ("mistake", "-1", "+1")),
            {"gamma_share": (0, 0), "margin": 1.0},
            {"gamma_share": (0.5, 0.5)},
            {"gamma_share": (2, 2)},
        ],
    ),
    Mistake(
        "wrong-threshold",
        "You ask for the margin on the examples of one label only.",
        _THICK,
        "Work out what your test asks of wᵀx when y = +1, and when y = −1.",
        aspect="margin",
        variations=[
            {"gamma_share": share, "tie": tie}
            for share in [(0, 1), (1, 0), (-1, 1)]
            for tie in ("no-update", "+1", "-1")
        ],
    ),
    Mistake(
        "wrong-sign0",
        "You also update when y·wᵀx is exactly γ.",
        _THICK,
        "Look closely at your comparison.",
        aspect="tie",
        variations=[{"tie": tie} for tie in ("mistake", "-1", "+1")],
    ),
)
