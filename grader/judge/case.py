"""An input for the student's function, and what comes of it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from grader.judge.checks.returned import Floats
from grader.judge.checks.trial import TINY_CPU_SECONDS
from grader.sandbox.calls import RNG

Values = tuple[float, ...]

_SECONDS_PER_VISIT = 1e-4
"""Some thirty times what a plain numpy loop needs."""


@dataclass(frozen=True, eq=False)
class Case:
    """The arguments of one call, with what the judge needs to know to follow runs on them."""

    args: dict[str, Any]
    """By the function's parameter names, in their order."""
    tagged: bool = False
    horizon: int = 100
    """A rule that has not halted after this many updates is taken never to halt."""
    work: float = 30
    """Roughly how many visits to examples one run takes."""
    rounding: float = 1e-9
    """Relative to its terms, a score this small could be rounded to either sign.

    With 0, each score is taken as it was computed, so a rule with no chance in it has one run.
    """
    stored_as: str | None = None
    """Set for a probe that many gradings share, to keep its distributions on disk."""
    copies: int = 1
    """For code that takes only one N: it gets the examples so many times over."""
    times: tuple[int, ...] = ()
    """How often each example stands in the data. A few can so stand for thousands."""
    unit: float = 1
    """Weights are compared in multiples of this, so that tiny ones are told apart."""
    effort: float = 1
    """Multiplies the number of states that are followed before a distribution is cut short."""

    @property
    def arguments(self) -> tuple[Any, ...]:
        """What the function is called with."""
        args = self.in_full.args
        if self.copies == 1:
            return tuple(args.values())
        rows = {name: np.concatenate([args[name]] * self.copies) for name in ("X", "y")}
        return tuple((args | rows).values())

    @property
    def in_full(self) -> "Case":
        """The same case, with each example written out as often as `times` says."""
        if not self.times:
            return self
        rows = {name: np.repeat(self.args[name], self.times, axis=0) for name in ("X", "y")}
        return replace(self, args=self.args | rows, times=())

    @property
    def size(self) -> int:
        """N, the number of examples that the function is given."""
        return (sum(self.times) or len(self.y)) * self.copies

    @cached_property
    def X(self) -> Floats:
        X: Floats = self.args["X"]
        return X

    @cached_property
    def y(self) -> Floats:
        y: Floats = self.args["y"]
        return y

    @cached_property
    def distributions(self) -> dict[Any, Any]:
        """What `distribution_of` has found. It is kept here so that it goes when the case does."""
        return {}

    @property
    def is_random(self) -> bool:
        """Whether the function is given a random generator."""
        return any(value is RNG for value in self.args.values())

    def given(self, rng: object) -> list[Any]:
        """The arguments, with `rng` as the generator."""
        return [rng if value is RNG else value for value in self.args.values()]

    @property
    def numbers(self) -> dict[str, float]:
        """The arguments that are single numbers, such as `eta`."""
        return {name: v for name, v in self.args.items() if isinstance(v, int | float)}

    @property
    def cpu_seconds(self) -> float:
        return TINY_CPU_SECONDS + self.work * _SECONDS_PER_VISIT


class Answer(NamedTuple):
    """What one run returned: its numbers in a row, and its update count if it has one."""

    values: Values
    updates: int | None = None


class Tally(NamedTuple):
    """What one run did, as far as anything that a student might count is concerned."""

    updates: int
    promotions: int = 0
    """The updates on positive examples."""
    visits: int | None = None
    """Up to the last update. Unknown when examples are picked at random."""
    cycle: int = 0
    """The number of examples that the run goes through."""
    streak: float | None = None
    """How many correct visits in a row end the run."""
