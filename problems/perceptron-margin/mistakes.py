"""Mistakes in keeping a margin."""

from grader.authoring import Mistake

_THICK = "A thick separator keeps every example of either label at least γ away, in score."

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
