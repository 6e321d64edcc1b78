import math

import numpy as np

from grader.authoring import Function, FunctionExercise, Mistake, Table, Trial, check, number

# Their lengths are whole, so that a program which squares ‖x‖ meets an exact tie too.
WHOLE_LENGTHS = [1, 0], [1, 2, 2], [1, 1, 1, 1], [1, 4, 8], [1, 2, 2, 4]


class Fix(Function):
    labelled: bool = True
    power: int = 2
    """Each update is taken to add ‖x‖ to this power."""
    x_from: int = 0
    rounding: str = "next"
    plus: int = 0
    content_with_zero: tuple = ()
    """When a score of 0 passes for right: for the label −1 or +1, "at-once", or "later"."""
    when_right: str = "zero"
    cap: float = math.inf

    def run(self, w, x, y):
        gap = -(w @ x) * (y if self.labelled else 1)
        gain = (x[self.x_from :] @ x[self.x_from :]) ** (self.power / 2)
        steps = gap / gain
        if gap < 0 and self.when_right != "mirrored":
            counts = {
                "zero": 0,
                "one": 1,
                "negative": np.floor(steps) + 1,
                "truncated": max(0, np.trunc(steps) + 1),
                "truncated-negative": np.trunc(steps) + 1,
            }
            return counts[self.when_right] + self.plus
        steps = abs(steps)
        rounded = {
            "next": np.floor(steps) + 1,
            "down": np.floor(steps),
            "up-and-one": np.ceil(steps) + 1,
            "nearest": np.round(steps),
            "none": steps,
        }
        stops_at_zero = steps % 1 == 0 and {y, "later" if gap else "at-once"} & {
            *self.content_with_zero
        }
        return min(steps if stops_at_zero else rounded[self.rounding], self.cap) + self.plus

    def working(self, w, x, y):
        last = int(self.run(w, x, y))
        shown = sorted({*range(min(last, 4)), max(last - 1, 0), last})
        rows = tuple((str(t), number(y * (w + t * y * x) @ x)) for t in shown)
        return Table(f"Each update adds ‖x‖² = {number(x @ x)}", ("Updates", "y·wᵀx"), rows)


def cases(rng):
    for y in 1, -1:
        for shape in WHOLE_LENGTHS:
            x = np.r_[1.0, shape[1:] * rng.choice([-1, 1], len(shape) - 1)]
            for updates in 0, 1, rng.integers(2, 9):
                # The bias is chosen so that so many updates lead to a score of exactly 0.
                w = rng.integers(-2, 3, len(x)).astype(float)
                w[0] -= w @ x + y * updates * (x @ x)
                yield w, x, y
    for size, grain, d in [(4, 1, 2)] * 20 + [(40, 4, 3)] * 20 + [(900, 8, 5)] * 10:
        x = np.r_[1.0, rng.integers(-2 * grain, 2 * grain + 1, d) / grain]
        w = rng.integers(-size * grain, size * grain + 1, d + 1) / grain
        if w @ x % (x @ x):
            yield w, x, rng.choice([-1, 1])
    for y in 1, -1:
        yield np.array([-y * rng.integers(2000, 4000) - 0.25, 0]), np.array([1, 0.5]), y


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
        grave=True,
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


def at_stake(w, x, y):
    if y * (w @ x) > 0:
        return ["right"]
    return ["tie"] if w @ x % (x @ x) == 0 else ["large"] if Fix().run(w, x, y) > 100 else None


FIX = FunctionExercise(Fix(), cases, MISTAKES, returns=("updates",), at_stake=at_stake)


@check(0)
def runs(trial: Trial) -> None:
    """Runs, and returns a number."""
    FIX.require_running(trial)


@check(5)
def count(trial: Trial) -> None:
    """Finds the fewest updates that fix a wrong example."""
    FIX.require(trial, "count")


@check(2)
def tie(trial: Trial) -> None:
    """Goes on past a score of exactly 0."""
    FIX.require(trial, "tie")


@check(2)
def already_right(trial: Trial) -> None:
    """Returns 0 for an example that is already right."""
    FIX.require(trial, "right")


@check(1)
def large(trial: Trial) -> None:
    """Has no cap on the count."""
    FIX.require(trial, "large")
