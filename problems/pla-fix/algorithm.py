"""The fewest updates on one example that put it on the right side."""

import math
from typing import Literal

import numpy as np

from grader.authoring import Function, Table, number
from reference.scoring import Floats


class Fix(Function, frozen=True):
    labelled: bool = True
    power: int = 2
    """Each update is taken to add ‖x‖ to this power."""
    x_from: int = 0
    rounding: Literal["next", "down", "up-and-one", "nearest", "none"] = "next"
    plus: int = 0
    content_with_zero: tuple[int | str, ...] = ()
    """When a score of 0 passes for right: for the label −1 or +1, "at-once", or "later"."""
    when_right: Literal[
        "zero", "one", "negative", "truncated", "truncated-negative", "mirrored"
    ] = "zero"
    cap: float = math.inf

    def run(self, w: Floats, x: Floats, y: int) -> float:
        gap = -float(w @ x) * (y if self.labelled else 1)
        gain = np.sum(x[self.x_from :] ** 2) ** (self.power / 2)
        steps = gap / gain
        if gap < 0 and self.when_right != "mirrored":
            counts = {
                "zero": 0,
                "one": 1,
                "negative": np.floor(steps) + 1,
                "truncated": max(0, np.trunc(steps) + 1),
                "truncated-negative": np.trunc(steps) + 1,
            }
            return float(counts[self.when_right]) + self.plus
        steps = abs(steps)
        rounded = {
            "next": np.floor(steps) + 1,
            "down": np.floor(steps),
            "up-and-one": np.ceil(steps) + 1,
            "nearest": np.round(steps),
            "none": steps,
        }
        content = {y, "later" if gap else "at-once"}.intersection(self.content_with_zero)
        count = float(steps if steps % 1 == 0 and content else rounded[self.rounding])
        return min(count, self.cap) + self.plus

    def working(self, w: Floats, x: Floats, y: int) -> Table:
        last = int(self.run(w, x, y))
        shown = sorted({*range(min(last, 4)), max(last - 1, 0), last})
        rows = tuple((str(t), number(y * np.dot(w + t * y * x, x))) for t in shown)
        return Table(f"Each update adds ‖x‖² = {number(np.dot(x, x))}", ("Updates", "y·wᵀx"), rows)
