"""Mistakes in counting the updates that fix an example."""

from grader.authoring import Evidence, Mistake


def subtracts_the_example(evidence: Evidence) -> bool:
    return any(
        evidence.drifts(case, -case.args["y"] * case.args["x"], start=case.args["w"])
        for case in evidence.hangs
    )


GAIN = "After an update the score is y·(w + y·x)ᵀx = y·wᵀx + ‖x‖²."

MISTAKES = (
    Mistake(
        "wrong-sign0",
        "You stop at a score of exactly 0, which is not yet on the right side.",
        "A point on the boundary is not fixed: y·wᵀx must be above 0.",
        "Try a w for which some number of updates leads to exactly 0.",
        aspect="tie",
        variations=[
            {"content_with_zero": when} for when in [(-1, 1), (-1,), (1,), ("at-once",), ("later",)]
        ],
    ),
    Mistake(
        "count-off-by-one",
        "Your count can be one too high or too low.",
        GAIN,
        "Work out the score after your number of updates, and after one fewer.",
        aspect="count",
        variations=[
            *({"rounding": way} for way in ("down", "up-and-one", "nearest")),
            {"plus": 1},
            {"plus": -1},
        ],
    ),
    Mistake(
        "not-rounded",
        "You return a fraction of an update.",
        "Updates come whole, so the last one usually goes past 0.",
        "Which whole number is the first above your quotient?",
        aspect="count",
        variations=[{"rounding": "none"}],
    ),
    Mistake(
        "updates-when-correct",
        "For an example that is already right, you do not always return 0.",
        "PLA leaves w alone on an example that it gets right.",
        "What does your function give when y·wᵀx is far above 0?",
        aspect="right",
        variations=[
            {"when_right": way}
            for way in ("one", "negative", "truncated", "truncated-negative", "mirrored")
        ],
    ),
    Mistake(
        "wrong-update-sign",
        "Your update can move w away from the example that it should correct.",
        GAIN,
        "Work out y·wᵀx before and after one of your updates, once for each label.",
        grave=True,
        sign=subtracts_the_example,
    ),
    Mistake(
        "scaled-update",
        "You take each update to add something other than ‖x‖² to the score.",
        GAIN,
        "Expand y·(w + y·x)ᵀx, and remember that y² = 1.",
        aspect="count",
        variations=[{"power": 1}, {"power": 0}, {"power": 4}],
    ),
    Mistake(
        "bias-not-updated",
        "Your update leaves out x₀.",
        "x₀ = 1 is an input like any other, so each update changes w₀ by y.",
        "Which entries of x does your update reach?",
        aspect="count",
        variations=[{"x_from": 1}],
    ),
    Mistake(
        "ignores-label",
        "You treat every example as a positive one.",
        "y·wᵀx is positive just when the example is on its own side.",
        "Where does y enter your function?",
        aspect="count",
        variations=[{"labelled": False}],
    ),
    Mistake(
        "stops-early",
        "You give up after a fixed number of updates.",
        f"{GAIN} So the loop ends by itself.",
        "Look for a cap on your loop.",
        aspect="large",
        variations=[{"cap": cap - less} for cap in (10, 50, 100, 500, 1000) for less in (0, 1)],
    ),
)
