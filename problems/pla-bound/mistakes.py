"""Mistakes in R, ρ and the bound."""

import numpy as np

from grader.authoring import Mistake

RADIUS = "R is the radius of the smallest ball round the origin that holds every example."
MARGIN = "ρ is the distance from the boundary to the nearest example."
WITH_X0 = "The proof treats x₀ and w₀ like any other input and weight."

MISTAKES = (
    Mistake(
        "margin-not-normalised",
        "Your ρ changes with the length of w_f, because it is not divided by ‖w_f‖ exactly once.",
        f"{MARGIN} Doubling w_f doubles every score, and leaves the boundary where it is.",
        "Call your function with w_f and with 2·w_f.",
        aspect="rho",
        variations=[{"w_power": 0}, {"w_power": 2}],
    ),
    Mistake(
        "wrong-margin",
        "Your ρ is not the smallest of the examples' margins.",
        MARGIN,
        "Which example is the hardest to keep on its side?",
        aspect="rho",
        variations=[{"margin_of": "max"}, {"margin_of": "mean"}],
    ),
    Mistake(
        "ignores-label",
        "Your margins leave out the label, so those of negative examples come out negative.",
        "y·wᵀx is positive just when the example is on its own side.",
        "What is your ρ on one negative example?",
        aspect="rho",
        variations=[{"labelled": False}],
    ),
    Mistake(
        "bias-left-out",
        "Your ‖w_f‖ leaves out w₀.",
        WITH_X0,
        "Which weights does your norm reach?",
        aspect="rho",
        variations=[{"w_from": 1}],
    ),
    Mistake(
        "bias-left-out",
        "Your ‖x‖ leaves out x₀.",
        WITH_X0,
        "Which columns does your norm reach?",
        aspect="R",
        variations=[{"x_from": 1}],
    ),
    Mistake(
        "radius-squared",
        "You return R² where R is asked for.",
        RADIUS,
        "A sum of squares is not yet a length.",
        aspect="R",
        variations=[{"squares": "result"}, {"squares": "bound"}],
    ),
    Mistake(
        "wrong-radius",
        "Your R is not the largest Euclidean length of an example.",
        RADIUS,
        "Work out one length for each row of X first. Check the axis of your norm.",
        aspect="R",
        variations=[
            {"x_axis": 0},
            *({"x_norm": norm} for norm in (1, np.inf)),
            *({"radius_of": summary} for summary in ("min", "mean")),
        ],
    ),
    Mistake(
        "skips-examples",
        "You leave out the first or the last example.",
        "One example is enough to set R, or ρ.",
        "Check both ends of your range of indices.",
        aspect="bound",
        variations=[{"rows": (1, None)}, {"rows": (None, -1)}],
    ),
    Mistake(
        "wrong-bound",
        "Your bound is not R²/ρ² for your own R and ρ.",
        "‖w‖ is at least T·ρ and at most √T·R. Both hold only while √T ≤ R/ρ.",
        "Check which of the two is on top, and that each is squared.",
        aspect="bound",
        variations=[{"powers": powers} for powers in [(1, 1), (2, 1), (1, 2), (-2, -2), (2, -2)]],
    ),
    Mistake(
        "rounded-bound",
        "You round the bound to a whole number.",
        "T is whole, but R²/ρ² need not be.",
        "Return the quotient as it is.",
        aspect="bound",
        variations=[{"rounds": True}],
    ),
)
