"""Find a mistake, correct it, repeat: with every choice on the way as a field."""

import functools
import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Literal

import numpy as np
from msgspec import Struct

from grader.judge.case import Case, Tally, Values
from grader.judge.chance import branches
from grader.judge.distribution import Algorithm, Distribution
from grader.judge.text import number, vector
from grader.judge.walk import explore, likeliest_run
from grader.linear import updates
from grader.linear.dynamics import Dynamics, Judged
from grader.linear.orders import Order, Reset, Resume, search_for
from grader.linear.state import State
from grader.linear.updates import Start, Update
from grader.result import Table
from reference.scoring import Floats

_MOST_STEPS_SHOWN = 10


class Size(Struct, frozen=True):
    """A number that may depend on N, on the number of columns d, and on `max_updates`."""

    n: float = 0
    d: float = 0
    budget: float = 0
    plus: float = 0
    whole: bool = False

    def of(self, case: Case) -> float:
        budget: int = case.args.get("max_updates", 0)
        size: float = (
            self.n * case.size + self.d * case.X.shape[1] + self.budget * budget + self.plus
        )
        return math.floor(size) if self.whole else size


class Learner(Algorithm, frozen=True):
    """The defaults are cyclic PLA."""

    start: float | Start = 0.0
    threshold: Size = Size()
    last_input: float | None = None
    """One more input for every example. The weight of a −1 is a threshold that is learnt."""

    tie: str = "mistake"
    """A `sign0` of `reference.scoring`."""
    first_tie: str | None = None
    """Another one for w = 0."""
    margin: float = 0.0
    """y times the score must reach this, besides any `gamma` of the case."""
    gamma_share: tuple[float, float] = 1, 1
    """How much of `gamma` applies to negative and to positive examples."""
    test: Literal["sign", "inverted", "raw-score", "zero-one"] = "sign"
    corrects: tuple[bool, bool] = True, True
    """Whether mistakes on negative and on positive examples are noticed at all."""

    promote: Update = updates.add
    demote: Update = updates.add
    rate: float = 1.0
    rate_per_example: bool = False
    eta_power: float = 1
    """Each step is y times `rate` times any `eta` of the case to this power."""
    unit_answer: bool = False
    """Whether the weights are scaled to length 1 at the end."""

    order: Order = "given"
    rows: tuple[int | None, int | None, int | None] = None, None, None
    """The slice of the examples that is ever looked at."""
    resume: Resume = "next"
    sums_mistakes: Literal["as-one", "each"] | None = None
    """Whether all the examples that are wrong are corrected at once, and how that is counted."""

    streak: Size = Size(n=1)
    reset: Reset = "zero"
    whole_passes: bool = False
    cap: Size | None = None
    """The most updates."""
    quits: tuple[float, float] = math.inf, 0
    """From this many updates on, the run ends with this probability after each."""

    reports: Callable[[Tally], float] | None = None
    """For code that gives a count and no weights: how it counts."""

    def walk(self, case: Case) -> "LearnerWalk":
        # In a given order, the copies of an example are not alike: each has its own place.
        return LearnerWalk(self, case.in_full if self.order == "given" else case)

    @property
    def is_sketch(self) -> bool:
        return self.quits[1] > 0

    def explore(self, case: Case) -> Distribution:
        return self.walk(case).explore()

    def steps(self, case: Case) -> Table:
        return self.walk(case).table()

    def inputs(self, case: Case) -> Floats:
        if self.last_input is None:
            return case.X
        return np.column_stack([case.X, np.full(len(case.y), self.last_input)])

    def dynamics(self, case: Case) -> Dynamics:
        fields = self.__struct_fields__[: self.__struct_fields__.index("order")]
        return _dynamics(Learner(*(getattr(self, name) for name in fields)), case)


_dynamics = functools.lru_cache(maxsize=48)(Dynamics)


class LearnerWalk:
    def __init__(self, rule: Learner, case: Case) -> None:
        self.rule, self.case = rule, case
        self.dynamics = rule.dynamics(case)
        self.search = search_for(rule, case)
        self.exact = True
        self._cap = rule.cap.of(case) if rule.cap else math.inf

    def explore(self) -> Distribution:
        with np.errstate(all="ignore"):
            distribution = explore(self, self.case)
        distribution.exact = self.exact
        return distribution

    def begin(self) -> Iterable[tuple[State, float]]:
        weights = self.dynamics.start()
        return [(State(weights, cursor), chance) for cursor, chance in branches(self.search.begin)]

    def advance(self, state: State) -> Iterator[tuple[State | None, float]]:
        _, cursor, done, promotions, visits, memory = state
        after, odds = self.rule.quits
        going = 0.0 if done >= self._cap else 1 - odds if done >= after else 1.0
        if going < 1:
            yield None, 1 - going
        judged = self._judged(state)
        self.exact &= judged.exact
        for found, chance in self.search.outcomes(cursor, judged) if going else ():
            if found is None:
                yield None, going * chance
            else:
                n, then, seen = found
                promoted = promotions + (self.dynamics.labels[n] > 0)
                weights = self._corrected(state, n)
                each = self.rule.sums_mistakes == "each"
                made = done + (sum(map(bool, judged.odds)) if each else 1)
                yield (
                    State(weights, then, made, promoted, visits + seen, memory),
                    going * chance,
                )

    def answer(self, state: State) -> Values:
        if self.rule.reports:
            return (self.rule.reports(self.tally(state)),)
        return self.dynamics.values(state.weights)

    def position(self, state: State) -> Values:
        return tuple(state.w.tolist())

    def tally(self, state: State) -> Tally:
        visits = state.visits if self.search.counts_visits else None
        cycle = len(self.search.rows) * self.case.copies
        return Tally(state.updates, state.promotions, visits, cycle, self.search.streak)

    def table(self) -> Table:
        run = list(likeliest_run(self, self.case.horizon))
        rows = [("start", "", "", vector(run[0].w))]
        for before, after in itertools.pairwise(run[: _MOST_STEPS_SHOWN + 1]):
            n = self._example_between(before, after)
            example = f"{n + 1} (y = {'+1' if self.case.y[n] > 0 else '−1'})"
            score = number(self.dynamics.X[n] @ before.w)
            rows.append((str(after.updates), example, score, vector(after.w)))
        if len(run) > _MOST_STEPS_SHOWN + 1:
            rows.append((f"… {run[-1].updates}", "", "", vector(run[-1].w)))
        caption = "The updates of a correct run"
        weights = "w afterwards" if self.rule.last_input is None else "w and θ afterwards"
        return Table(caption, ("Update", "On example", "Its score", weights), tuple(rows))

    def _example_between(self, before: State, after: State) -> int:
        outcomes = self.search.outcomes(before.cursor, self._judged(before))
        examples = (found[0] for found, _ in outcomes if found and found[1] == after.cursor)
        return next(n for n in examples if self._corrected(before, n) == after.weights)

    def _judged(self, state: State) -> Judged:
        return self.dynamics.judge(state.weights)

    def _corrected(self, state: State, n: int) -> bytes:
        weights = self._base(state)
        wrong = (row for row in self.search.rows if self._judged(state).odds[row])
        for row in wrong if self.rule.sums_mistakes else [n]:
            weights = self.dynamics.corrected(weights, row, state.updates)
        return weights

    def _base(self, state: State) -> bytes:
        """The weights that the next update adds to."""
        return state.weights
