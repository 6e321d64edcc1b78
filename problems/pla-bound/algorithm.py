"""R, ρ and the bound R²/ρ², for a given separator."""

import math
from typing import Literal

import numpy as np

from grader.authoring import OpenFunction, Table, number
from reference.scoring import Floats


class Bound(OpenFunction, frozen=True):
    rows: tuple[int | None, int | None] = None, None
    """The slice of the examples that is looked at."""
    x_from: int = 0
    """The first column that counts towards ‖x‖."""
    x_norm: float = 2
    x_axis: int = 1
    """0 takes the lengths of the columns."""
    radius_of: Literal["max", "min", "mean"] = "max"
    squares: Literal["result", "bound"] | None = None
    """Where R² stands for R: in the "result", or in the "bound" as well."""
    w_from: int = 0
    w_power: int = 1
    labelled: bool = True
    margin_of: Literal["min", "max", "mean"] = "min"
    powers: tuple[int, int] = 2, 2
    """Of R and of ρ in the bound."""
    rounds: bool = False

    def run(self, X: Floats, y: Floats, w_f: Floats) -> tuple[float, float, float]:
        rows = slice(*self.rows)
        lengths, margins = self._lengths_and_margins(X[rows], y[rows], w_f)
        R, rho = getattr(np, self.radius_of)(lengths), getattr(np, self.margin_of)(margins)
        bound = (R**2 if self.squares == "bound" else R) ** self.powers[0] / rho ** self.powers[1]
        return R**2 if self.squares else R, rho, np.round(bound) if self.rounds else bound

    def odds(self, answer: list[Floats], X: Floats, y: Floats, w_f: Floats) -> bool:
        # A thin margin is what is left of a cancellation, so float32 keeps fewer of its digits.
        terms = np.abs(X) @ np.abs(w_f) / np.abs(X @ w_f)
        rounding = 1e-5 + 1e-6 * terms.max()
        if self.rounds and answer[2] % 1:
            return False
        slack = 0, 0, self.rounds
        return np.allclose(answer, self.run(X, y, w_f), rtol=rounding, atol=slack)

    def answers(self, X: Floats, y: Floats, w_f: Floats) -> list[tuple[float, float, float]]:
        return [self.run(X, y, w_f)]

    def working(self, X: Floats, y: Floats, w_f: Floats) -> Table:
        columns = zip(y * (X @ w_f), *self._lengths_and_margins(X, y, w_f), strict=True)
        rows = tuple((str(n), *map(number, row)) for n, row in enumerate(columns, start=1))
        caption = f"Each example, with ‖w_f‖ = {number(math.hypot(*w_f))}"
        return Table(caption, ("n", "y·w_fᵀx", "‖x‖", "y·w_fᵀx / ‖w_f‖"), rows)

    def _lengths_and_margins(self, X: Floats, y: Floats, w_f: Floats) -> tuple[Floats, Floats]:
        scores = X @ w_f * (y if self.labelled else 1)
        lengths = np.linalg.norm(X[:, self.x_from :], self.x_norm, axis=self.x_axis)
        return lengths, scores / np.linalg.norm(w_f[self.w_from :]) ** self.w_power
