from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from grader.authoring import Evidence, FunctionExercise
from reference.scoring import Floats

from .algorithm import Fix
from .mistakes import MISTAKES

# Their lengths are whole, so that a program which squares ‖x‖ meets an exact tie too.
WHOLE_LENGTHS = [1, 0], [1, 2, 2], [1, 1, 1, 1], [1, 4, 8], [1, 2, 2, 4]


def cases(rng: Generator) -> Iterator[tuple[Floats, Floats, int]]:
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


def at_stake(w: Floats, x: Floats, y: int) -> list[str] | None:
    if y * (w @ x) > 0:
        return ["right"]
    return ["tie"] if w @ x % (x @ x) == 0 else ["large"] if Fix().run(w, x, y) > 100 else None


def unusual(rng: Generator) -> Iterator[tuple[str, tuple[Floats, Floats, int]]]:
    wide = np.r_[1.0, rng.integers(-2, 3, 49), 8]
    yield "with 50 features", (-2.5 * wide, wide, 1)
    for y in 1, -1:
        yield "with a very small score", (np.array([2.0**-21, 0]), np.array([1, 0.5]), y)
        yield "with very large inputs", (np.array([0, -y * 3.5 * 2**30]), np.array([1, 2.0**30]), y)
    # After 3 updates the score is still a little short of 0, and after 2 a little past it.
    for near in -3.75 - 2.0**-14, -2.5 + 2.0**-14:
        yield (
            "when an update leaves a very small score",
            (np.array([near, 0]), np.array([1, 0.5]), 1),
        )
    yield "when the answer is 9,801", (np.array([-12250.25, 0]), np.array([1, 0.5]), 1)


def grows_with_the_gap(evidence: Evidence) -> bool:
    """Whether the count rises and falls with the true one, where that is above 1."""
    pairs = [(Fix().run(*c.args.values()), a.values[0]) for c, a in evidence.answers()]
    true, given = np.array([pair for pair in pairs if pair[0] > 1]).T
    return bool(np.corrcoef(np.log(true), np.log1p(np.abs(given)))[0, 1] > 0.7)


FIX = FunctionExercise(
    Fix(),
    cases,
    MISTAKES,
    returns=("updates",),
    at_stake=at_stake,
    at_work=grows_with_the_gap,
    unusual=unusual,
)

runs = FIX.check("runs", 2, "Runs, and returns a number")
learns = FIX.check("learns", 6, "Works the count out from the score")
count = FIX.check("count", 4, "Finds the fewest updates that fix a wrong example")
tie = FIX.check("tie", 2, "Goes on past a score of exactly 0")
already_right = FIX.check("right", 1, "Returns 0 for an example that is already right")
large = FIX.check("large", 1, "Has no cap on the count")
any_input = FIX.check("any-input", 4)
