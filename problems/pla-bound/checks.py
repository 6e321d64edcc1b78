import numpy as np

from grader.authoring import (
    FunctionExercise,
    Mistake,
    OpenFunction,
    Table,
    Trial,
    check,
    generator,
    number,
)
from reference.margin import max_margin
from reference.scoring import with_x0


class Bound(OpenFunction):
    rows: tuple = None, None
    """The slice of the examples that is looked at."""
    x_from: int = 0
    """The first column that counts towards ‖x‖."""
    x_norm: float = 2
    radius_of: str = "max"
    squares: str = ""
    """Where R² stands for R: in the "result", or in the "bound" as well."""
    w_from: int = 0
    w_power: int = 1
    labelled: bool = True
    margin_of: str = "min"
    powers: tuple = 2, 2
    """Of R and of ρ in the bound."""
    rounds: bool = False

    def run(self, X, y, w_f):
        rows = slice(*self.rows) if len(y) > 1 else slice(None)
        lengths, margins = self._lengths_and_margins(X[rows], y[rows], w_f)
        R, rho = getattr(np, self.radius_of)(lengths), getattr(np, self.margin_of)(margins)
        bound = (R**2 if self.squares == "bound" else R) ** self.powers[0] / rho ** self.powers[1]
        return R**2 if self.squares else R, rho, np.round(bound) if self.rounds else bound

    def odds(self, answer, X, y, w_f):
        # A thin margin is what is left of a cancellation, so float32 keeps fewer of its digits.
        terms = np.abs(X) @ np.abs(w_f) / np.abs(X @ w_f)
        rounding = 1e-5 + 1e-6 * terms.max()
        if self.rounds and answer[2] % 1:
            return False
        slack = 0, 0, self.rounds
        return np.allclose(answer, self.run(X, y, w_f), rtol=rounding, atol=slack)

    def working(self, X, y, w_f):
        columns = zip(y * (X @ w_f), *self._lengths_and_margins(X, y, w_f), strict=True)
        rows = tuple((str(n), *map(number, row)) for n, row in enumerate(columns, start=1))
        caption = f"Each example, with ‖w_f‖ = {number(np.linalg.norm(w_f))}"
        return Table(caption, ("n", "y·w_fᵀx", "‖x‖", "y·w_fᵀx / ‖w_f‖"), rows)

    def _lengths_and_margins(self, X, y, w_f):
        scores = X @ w_f * (y if self.labelled else 1)
        lengths = np.linalg.norm(X[:, self.x_from :], self.x_norm, axis=1)
        return lengths, scores / np.linalg.norm(w_f[self.w_from :]) ** self.w_power


def separated(n, d, rng, grain):
    """Points on a grid, none of them on the boundary of a w_f that is on it too."""
    while True:
        X = with_x0(rng.integers(-3 * grain, 3 * grain + 1, (n, d)) / grain)
        w_f = rng.integers(-2 * grain, 2 * grain + 1, d + 1) / grain
        if w_f[1:].any() and (X @ w_f).all():
            return X, np.sign(X @ w_f), w_f


def cases(rng):
    for n in 1, 2, 3, 4, 7:
        for d in 1, 2, 2, 3:
            yield separated(n, d, rng, grain=1)
    for n, d in rng.integers(2, 9, (40, 2)):
        X, y, w_f = separated(n, d, rng, grain=8)
        yield X, y, w_f * 4.0 ** rng.integers(-2, 3)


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

BOUND = FunctionExercise(Bound(), cases, MISTAKES, returns=("R", "rho", "bound"), rows=[("X", "y")])


@check(0)
def runs(trial: Trial) -> None:
    """Runs, and returns `R, rho, bound`."""
    BOUND.require_running(trial)


@check(3)
def radius(trial: Trial) -> None:
    """R is the length of the longest example."""
    BOUND.require(trial, "R")


@check(4)
def margin(trial: Trial) -> None:
    """ρ is the smallest margin under w_f."""
    BOUND.require(trial, "rho")


@check(2)
def bound(trial: Trial) -> None:
    """The bound is R²/ρ²."""
    BOUND.require(trial, "bound")


@check(1)
def result(trial: Trial) -> None:
    """Gives the right result on the homework's data."""
    if data := trial.task.data:
        X = with_x0(data.X)
        homework = X, data.y, 3 * max_margin(X, data.y).w
    else:
        homework = separated(100, 4, generator(trial.task, "homework"), grain=64)
    BOUND.require_on(trial, homework)
