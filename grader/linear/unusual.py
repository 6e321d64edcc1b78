"""Large and unusual inputs for a linear learner, each designed so that a run or two will tell.

None has a score of 0 after the first update, and float32 gets every sign right on them.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from grader.judge.case import Case
from grader.judge.unusual import Unusual
from grader.linear.learner import Size
from grader.linear.pocket import Pocket
from grader.linear.probes import Probes, stored
from grader.linear.updates import add
from reference.generators import disjunction

Data = tuple[ArrayLike, ArrayLike]

TIMES_LARGER = 10
"""Than the homework, in N, in d and in the budget."""

_SMALL, _HUGE = 2.0**-11, 2.0**20
"""At the small scale a tolerance of 10⁻⁶ changes the result, and one of 10⁻⁷ does not."""
_FLOAT32_ROUNDING = 1e-6
_LONGEST_BUDGET = 2000
_LONG, _REPEATED = "when it takes thousands of updates", "when an example is repeated"
_SOME_TWICE = [2, 0, 1, 5, 4, 2, 5, 0, 3, 4]
_EMPTY_POCKET = {"first_pocket": "empty"}

# A line through the origin separates these, so they need no bias.
_PLAIN = [[-0.25, -1.5], [-1, 2.25], [-0.75, -1.5], [2.5, 2]], [-1, -1, -1, 1]
_NOISY = [[-1.25, 2], [2.0, 0], [-1.5, 0.25], [8.25, -4.25]], [1, -1, -1, 1]
# The bias often comes back to 0 on these, which leaves small inputs with tiny scores.
_WHOLE = [[2, 1], [-1, 3], [2, 0], [-3, -2]], [1, -1, 1, 1]
_WHOLE_AND_NOISY = [[2, -7], [-2, 1], [0, -1], [-1, 0], [0, -3]], [-1, -1, 1, -1, 1]
# The order of the visits matters on these, and the last row has to be corrected.
_ORDERED = (
    np.array([[-2, 10, -8], [-8, 6, 3], [6, 5, -4], [-2, -8, 2], [6, 8, 3], [-8, -8, 9]]) / 4,
    [1, 1, -1, -1, -1, 1],
)
_BITS = "1101010", "1110111", "0101001", "0101010", "0010001", "0100000", "0000101"
_ORED = [[*map(int, row)] for row in _BITS], [1, 1, -1, -1, 1, -1, 1]


def unusual_inputs(probes: Probes, shape: tuple[int, int], budget: int) -> list[Unusual]:
    """`shape` and `budget` are the homework's. The cheapest inputs come first."""
    n, d = (TIMES_LARGER * size for size in shape)
    if isinstance(probes.learner, Pocket):
        odd = _of_odd_values(_with(probes, max_updates=3), _NOISY, _WHOLE_AND_NOISY, d)
        return [*odd, *_for_pocket(probes, n, TIMES_LARGER * budget)]
    single = Unusual("with a single example", _case(probes, [[1, 0, 1]], [1]))
    if probes.learner.promote is not add:
        return [single, *_for_winnow(probes, d), *_in_given_order(probes, _ORED, n)]
    odd = _of_odd_values(probes, _PLAIN, _WHOLE, d)
    if probes.learner.order == "given":
        return [single, *odd, _long_run(probes), *_in_given_order(probes, _ORDERED, n)]
    return [single, *odd, _long_run(probes), *_in_random_order(probes, n)]


def _of_odd_values(probes: Probes, plain: Data, whole: Data, d: int) -> Iterator[Unusual]:
    X, y = map(np.array, plain)
    runs = 6 if "rng" in probes.extra else 1
    wide = np.c_[np.full((len(y), d - 2), 1 / 16), X]
    yield Unusual(f"with {d} features", _case(probes, wide, y), runs)
    for x0 in (4, 0) if probes.has_x0 else ():
        yield Unusual(f"when x₀ is {x0}", _case(replace(probes, x0=x0), X, y), runs)
    for kind, by, (points, labels) in ("small", _SMALL, whole), ("large", _HUGE, plain):
        margin = {"gamma": probes.extra["gamma"] * by**2} if "gamma" in probes.extra else {}
        case = _case(_with(probes, **margin), np.array(points) * by, labels)
        yield Unusual(f"with very {kind} inputs", case, runs)
    if probes.has_x0 and "gamma" not in probes.extra:
        case = _case(replace(probes, x0=_SMALL), X * _SMALL, y, unit=_SMALL)
        yield Unusual("when every input is very small, x₀ too", case, runs)
    for kind, by in (("small", 2.0**-10), ("large", 64)) if "eta" in probes.extra else ():
        settings = {name: value * by for name, value in probes.extra.items()}
        case = _case(_with(probes, **settings), X, y)
        yield Unusual(f"with a {kind} {' and '.join(settings)}", case)
    if runs > 1:
        # The first update shows which example came first. Dropping copies changes only its odds.
        rows = 3 if "max_updates" in probes.extra else 2
        once = _with(probes, **dict.fromkeys(probes.extra.keys() & {"max_updates"}, 1))
        case = _case(once, np.array([[1, 2], [2, 1], [1.5, 1.5]])[:rows], [1, 1, -1][:rows])
        repeated = _tall(case, (9, 1, 1)[:rows], visits=6, runs=24)
        yield replace(repeated, kind=_REPEATED)


def _for_winnow(probes: Probes, d: int) -> Iterator[Unusual]:
    wide = _case(probes, *disjunction(60, d, 6, np.random.default_rng(0)), unit=_SMALL)
    yield Unusual(f"with {d} features", replace(wide, horizon=1000, work=wide.X.size))
    if probes.learner.last_input is None:
        # Each example has one input, whose weight doubles in every pass.
        long = _case(probes, np.eye(110, d), np.ones(110))
        yield Unusual(_LONG, replace(long, horizon=2000, work=long.X.size))


def _long_run(probes: Probes) -> Unusual:
    """Two close points take about 2,500 updates, in half as many passes."""
    case = _case(probes, [[41, 1.8125], [41, 1.0625]], [1, -1])
    # In so many copies, no streak of random picks ends the run before its time.
    times = (8, 8) if probes.learner.order == "picks" else (1, 1)
    long = _tall(replace(case, horizon=4000), times, visits=8000 / sum(times))
    return replace(long, kind=_LONG)


def _in_given_order(probes: Probes, data: Data, n: int) -> Iterator[Unusual]:
    X, y = map(np.array, data)
    yield Unusual(_REPEATED, _case(probes, X[_SOME_TWICE], y[_SOME_TWICE]))
    # Long stretches of equal examples, and then two single ones.
    yield _tall(_case(probes, X, y), (*_shares(n - 3, len(y) - 2), 1, 1), visits=6)


def _in_random_order(probes: Probes, n: int) -> Iterator[Unusual]:
    # One example of each label is corrected, and its length tells in which eighth of X it stands.
    X, y = np.zeros((16, 2)), np.resize([1, -1], 16)
    X[::2, 0], X[1::2, 1] = np.arange(1, 9), np.arange(1, 9) + 0.5
    streak, picks = probes.learner.streak.n, probes.learner.order == "picks"
    yield _tall(_case(probes, X, y), _shares(n, 16), visits=streak + 1, runs=2 if picks else 4)

    # Two single examples at the end take turns to be the only mistake.
    height = 3.0625 if picks else 2.0625
    case = _case(probes, [[0, -2.0625], [0, 2.125], [height, 1], [height, 1.75]], [-1, 1, -1, 1])
    shorter = [{"streak": Size(n=streak / part)} for part in (10, 5) if picks]
    yield replace(_tall(case, (*_shares(n - 3, 2), 1, 1), visits=20), rivals=shorter)


def _for_pocket(probes: Probes, n: int, budget: int) -> Iterator[Unusual]:
    # Here the best weights are others if each example counts only once.
    X = np.array([[-8, -10], [-10, -18], [6, 7], [7, 8], [-7, -6]]) / 4
    case = _case(_with(probes, max_updates=3), X, [-1, 1, 1, -1, 1])
    yield replace(_tall(case, (7, 1, 4, 1, 4), visits=6, runs=8), kind=_REPEATED)

    # Two close points take under 1.5·h² updates, and only the last of them improves the pocket.
    height = max(4, math.isqrt(int(min(budget, _LONGEST_BUDGET) / 1.5)))
    case = _case(_with(probes, max_updates=budget), [[height, 1.8125], [height, 1.0625]], [1, -1])
    # In so many copies, no coin makes w = 0 look perfect.
    long = _tall(replace(case, horizon=budget), (25, 25), visits=height**2)
    yield replace(long, kind=f"with a budget of {budget:,} updates", assumes=_EMPTY_POCKET)

    # An update puts one kind of example right for good, and all that have had none wrong. So the
    # last weights are the best by far, whatever the pocket began with.
    for times, runs in (_shares(n, 8), 3), ((*_shares(n - 4, 4), 1, 1, 1), 1):
        y = np.resize([1, -1], len(times))
        X = (4 * len(y) * np.eye(len(y)) - 1) * y[:, None]
        tall = _tall(_case(_with(probes, max_updates=6), X, y), times, visits=12, runs=runs)
        yield replace(tall, assumes=_EMPTY_POCKET)


def _case(probes: Probes, X: ArrayLike, y: ArrayLike, unit: float = 1) -> Case:
    return stored(replace(probes.case(X, y), rounding=_FLOAT32_ROUNDING, unit=unit))


def _tall(case: Case, times: tuple[int, ...], visits: float, runs: int = 1) -> Unusual:
    """`visits` is about how often a run looks at each example."""
    tall = replace(
        case, times=times, work=visits * sum(times), stored_as=f"{case.stored_as}{times}"
    )
    return Unusual(f"with {tall.size:,} examples", tall, runs)


def _shares(total: int, parts: int) -> tuple[int, ...]:
    return tuple((total + part) // parts for part in range(parts))


def _with(probes: Probes, **extra: Any) -> Probes:
    return replace(probes, extra=probes.extra | extra)
