"""Small data sets on which every run of a linear learner can be enumerated.

Their numbers are multiples of 1/16 or whole, so that even float32 computes on them exactly.
"""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from grader.cache import cached, digest
from grader.errors import GraderError
from grader.judge.case import Case
from grader.judge.checks.trial import Adapted
from grader.judge.distribution import Distribution
from grader.judge.tags import tagged, untagged
from grader.judge.walk import likeliest_run
from grader.linear.learner import Learner
from reference.scoring import Floats, with_x0

Points = tuple[Floats, Floats]
Draw = Callable[[Generator], Points]

_WORK_OF_A_CALL = 12
_MOST_DRAWS = 5000


@dataclass(frozen=True)
class Probes:
    """Makes cases of a learner's arguments, and searches for those that suit it."""

    learner: Learner
    """Under the tie rule that allows the most runs."""
    extra: dict[str, Any]
    """The function's arguments after X and y."""
    has_x0: bool = True
    x0: float = 1

    def case(self, X: ArrayLike, y: ArrayLike, *, tags: bool = False, **extra: Any) -> Case:
        X = np.asarray(X, dtype=float)
        args = {"X": with_x0(X, self.x0) if self.has_x0 else X, "y": np.asarray(y, dtype=float)}
        case = Case(args | self.extra | extra)
        return tagged(case) if tags else case

    def sized(self, case: Case, updates: tuple[int, int], *, tie_free: bool) -> Case | None:
        """`case`, if its runs all halt, and the longest has so many updates."""
        low, high = updates
        case = replace(case, horizon=high)
        walk = self.learner.walk(case)
        # Most draws are not separable, which one run shows far sooner than all of them do.
        if len(list(likeliest_run(walk, high + 1))) > high + 1:
            return None
        distribution = walk.explore()
        longest = max(
            (t.updates for tallies in distribution.tallies.values() for t in tallies), default=0
        )
        if distribution.unfinished or longest < low or (tie_free and walk.dynamics.met_tie):
            return None
        return replace(case, horizon=3 * longest + 40, work=self._work(case, distribution))

    def drawn(
        self,
        draw: Draw,
        rng: Generator,
        *,
        updates: tuple[int, int],
        tags: bool = False,
        **extra: Any,
    ) -> Iterator[Case]:
        """Draws cases that take so many updates. Those with tags have no ties, which tags break."""
        for _ in range(_MOST_DRAWS):
            case = self.case(*draw(rng), tags=tags, **extra)
            if sized := self.sized(case, updates, tie_free=tags):
                yield sized
        raise GraderError(f"Too few of {draw.__name__} need {updates} updates.")

    def fixed(
        self, count: int, draw: Draw, *, updates: tuple[int, int], tags: bool = True, **extra: Any
    ) -> list[Case]:
        """Cases that take a search to find, and so are the same in every grading."""
        key = digest(repr(self), count, draw.__module__, draw.__name__, updates, tags, extra)
        Found = tuple[list[list[float]], list[float], int, float]

        def search() -> list[Found]:
            cases = self.drawn(draw, np.random.default_rng(0), updates=updates, tags=tags, **extra)
            first = itertools.islice(cases, count)
            return [(c.X.tolist(), c.y.tolist(), c.horizon, c.work) for c in first]

        found = cached((key,), search, list[Found]) if self.learner.can_be_cached else search()
        return [
            Case(
                {"X": np.array(X), "y": np.array(y)} | self.extra | extra,
                tagged=tags,
                horizon=horizon,
                work=work,
                stored_as=f"{key}/{index}",
            )
            for index, (X, y, horizon, work) in enumerate(found)
        ]

    def long(self) -> Case:
        """Two close points that take over 1,000 updates, more than most caps allow.

        With random picks it comes in copies, so that no streak ends the run before that.
        """
        case = self.case([[28, 1.8125], [28, 1.0625]], [1, -1], tags=True)
        copies = 8 if self.learner.order == "picks" else 1
        return replace(case, horizon=2000, work=4000, copies=copies, stored_as=digest(repr(self)))

    def __repr__(self) -> str:
        return f"Probes({self.learner.name}, {self.extra}, {self.has_x0}, {self.x0})"

    def _work(self, case: Case, distribution: Distribution) -> float:
        updates = sum(
            chance * min(tally.updates for tally in distribution.tallies[values])
            for values, chance in distribution.chances.items()
        )
        return _WORK_OF_A_CALL + updates * len(case.y) + self.learner.streak.of(case)


def stored(case: Case) -> Case:
    """The same case, with a name under which its distributions are kept on disk."""
    return replace(case, stored_as=digest(case.X, case.y, case.numbers, case.unit, case.horizon))


def fitted(case: Case, adapted: Adapted | None) -> Case | None:
    """The same exercise, with blank columns and with copies of its rows. None if it cannot be."""
    if adapted and adapted.needs_both_labels and len(set(case.y)) == 1:
        return None
    if adapted is None or not (adapted.rows or adapted.columns or "w" in adapted.unexposed):
        return case
    case = untagged(case)
    n, d = sum(case.times) or len(case.y), case.X.shape[1]
    copies, left_over = divmod(adapted.rows or n, n)
    blank = (adapted.columns or d) - d
    if left_over or blank < 0:
        return None
    return replace(
        case,
        args=case.args | {"X": np.pad(case.X, [(0, 0), (0, blank)])},
        copies=copies,
        horizon=case.horizon + blank,
        work=case.work * copies,
        stored_as=case.stored_as and f"{case.stored_as}/{blank}/{copies}",
    )


def fine(n: int, d: int) -> Draw:
    """Points with fractions, on which ties are rare."""

    def draw(rng: Generator) -> Points:
        return rng.integers(-40, 41, (n, d)) / 16, _labels(n, rng)

    return named(draw, n, d)


def coarse(n: int, d: int, size: int = 2) -> Draw:
    """Small whole numbers, easy to work by hand, on which ties are common."""

    def draw(rng: Generator) -> Points:
        return rng.integers(-size, size + 1, (n, d)).astype(float), _labels(n, rng)

    return named(draw, n, d, size)


def outlying(*, separable: bool, negatives: int = 2) -> Draw:
    """Points on which regression errs.

    Far positives pull a regression line past a near one, which a single update puts right.
    """

    def draw(rng: Generator) -> Points:
        centres = np.array([[3, 0], [40, 4], [40, -4], [-3, 0], [-4, 0]])
        X, y = centres + rng.integers(-8, 9, (5, 2)) / 8, np.array([1.0, 1, 1, -1, -1])
        X, y = X[: 3 + negatives], y[: 3 + negatives]
        return (X, y) if separable else (np.r_[X, [(X[1] + X[2]) / 2]], np.r_[y, -1])

    return named(draw, separable, negatives)


def lopsided(n: int) -> Draw:
    """One long example among short ones, each of which then takes many updates to put right."""

    def draw(rng: Generator) -> Points:
        X, y = fine(n, 2)(rng)
        X[0] *= 8
        return X, y

    return named(draw, n)


def split(n: int, d: int) -> Draw:
    """More points than random labels would leave separable."""

    def draw(rng: Generator) -> Points:
        X = rng.integers(-40, 41, (n, d)) / 16
        return X, np.where(X @ rng.standard_normal(d) > rng.uniform(-1, 1), 1.0, -1.0)

    return named(draw, n, d)


def chain(n: int, height: int) -> Draw:
    """Two close points of opposite labels, and n − 2 easy ones.

    The learner swings between the two for about height² updates with one mistake at a time, which
    is when a stopping rule shows most.
    """

    def draw(rng: Generator) -> Points:
        X = rng.integers(-4, 5, (n, 2)) / 16
        y = np.resize([1.0, -1.0], n)
        X[:2] = height * rng.integers(14, 19) / 16, 1 + X[0, 1]
        X[0, 1] += 0.75
        X[2:, 1] += 2 * y[2:]
        return X, y

    return named(draw, n, height)


def _labels(n: int, rng: Generator) -> Floats:
    return rng.permutation(np.r_[1.0, -1.0, rng.choice([1.0, -1.0], n)][:n])


def named(draw: Draw, *parameters: int) -> Draw:
    """Gives a way to draw points the name under which what it finds is cached."""
    draw.__name__ = f"{draw.__qualname__}{parameters}"
    return draw
