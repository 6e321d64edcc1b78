"""Find a mistake, correct it, repeat: with every choice on the way as a field."""

import functools
import itertools
import math
from collections.abc import Iterable
from typing import Literal

import numpy as np
from msgspec import Struct

from grader.linear import updates
from grader.linear.orders import Order, Reset, Resume, Search
from grader.linear.state import Cursor, State
from grader.linear.updates import Start, Update
from grader.method.case import Case, Tally, Values
from grader.method.chance import Chance, branches
from grader.method.law import Law, Rule
from grader.method.tags import in_units
from grader.method.text import number, vector
from grader.method.walk import explore, likeliest_run
from grader.result import Table
from reference.scoring import Floats, tie_risk

_MOST_STEPS_SHOWN = 10


class Size(Struct, frozen=True):
    """A number that may depend on N, on the number of columns d, and on `max_updates`."""

    n: float = 0
    d: float = 0
    budget: float = 0
    plus: float = 0
    whole: bool = False

    def of(self, case: Case) -> float:
        n, d = case.X.shape
        budget: int = case.args.get("max_updates", 0)
        size: float = self.n * n + self.d * d + self.budget * budget + self.plus
        return math.floor(size) if self.whole else size


class Learner(Rule, frozen=True):
    """The defaults are cyclic PLA."""

    start: float | Start = 0.0
    threshold: Size = Size()
    learns_threshold: bool = False
    """As the weight of a last input of −1."""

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

    order: Order = "given"
    rows: tuple[int | None, int | None, int | None] = None, None, None
    """The slice of the examples that is ever looked at."""
    resume: Resume = "next"

    streak: Size = Size(n=1)
    reset: Reset = "zero"
    whole_passes: bool = False
    cap: Size | None = None
    """The most updates."""
    quits: tuple[float, float] = math.inf, 0
    """From this many updates on, the run ends with this probability after each."""

    def walk(self, case: Case) -> "LearnerWalk":
        return LearnerWalk(self, case)

    def explore(self, case: Case) -> Law:
        with np.errstate(all="ignore"):
            return explore(self.walk(case), case)

    def steps(self, case: Case) -> Table:
        return self.walk(case).table()

    def inputs(self, case: Case) -> Floats:
        return np.column_stack([case.X, -np.ones(len(case.y))]) if self.learns_threshold else case.X


class LearnerWalk:
    def __init__(self, rule: Learner, case: Case) -> None:
        self.rule, self.case = rule, case
        self.X, self.y = rule.inputs(case), case.y
        rows = tuple(range(len(self.y))[slice(*rule.rows)])
        streak = rule.streak.of(case)
        self.search = Search(rule.order, rows, rule.resume, streak, rule.reset, rule.whole_passes)
        self.met_tie = False
        """Whether some score was 0, or nearly, after the first update."""
        self._labels: list[float] = self.y.tolist()
        self._theta = rule.threshold.of(case)
        gamma = case.args.get("gamma", 0) * np.where(self.y > 0, *rule.gamma_share[::-1])
        self._needed = self.y * self._theta + rule.margin + gamma
        self._step = rule.rate * case.args.get("eta", 1) ** rule.eta_power
        self._step /= len(self.y) if rule.rate_per_example else 1
        self._cap = rule.cap.of(case) if rule.cap else math.inf
        self._slack = case.rounding * float(np.linalg.norm(self.X, axis=1).max())
        self._judged: dict[bytes, tuple[list[float], list[float]]] = {}

    def begin(self) -> Iterable[tuple[State, float]]:
        return branches(self._first_state)

    def advance(self, state: State) -> Iterable[tuple[State | None, float]]:
        return branches(functools.partial(self._next_state, state))

    def answer(self, state: State) -> Values:
        return self._values(state.w)

    def position(self, state: State) -> Values:
        return tuple(state.w.tolist())

    def tally(self, state: State) -> Tally:
        visits = state.cursor.visits if self.search.counts_visits else None
        cycle = len(self.search.rows)
        return Tally(state.updates, state.promotions, visits, cycle, self.search.streak)

    def margins(self, w: Floats) -> Floats:
        """For each example, how far its score is on the right side."""
        margins: Floats = self.y * (self.X @ w) - self._needed
        return margins

    def judge(self, weights: bytes) -> tuple[list[float], list[float]]:
        """For each example, the probability that a visit updates, and its margin."""
        if weights not in self._judged:
            w = np.frombuffer(weights)
            margins = self.margins(w).tolist()
            slack = self._slack * math.sqrt(w @ w)
            odds = [
                self._odds_near_tie(n, margin, w) if abs(margin) <= slack else float(margin < 0)
                for n, margin in enumerate(margins)
            ]
            if self.rule.test != "sign" or not all(self.rule.corrects):
                odds = list(map(self._misjudged, odds, margins, self._labels))
            self._judged[weights] = odds, margins
        return self._judged[weights]

    def table(self) -> Table:
        run = list(likeliest_run(self, self.case.horizon))
        rows = [("start", "", "", vector(run[0].w))]
        for before, after in itertools.pairwise(run[: _MOST_STEPS_SHOWN + 1]):
            n = self._example_between(before, after)
            example = f"{n + 1} (y = {'+1' if self.y[n] > 0 else '−1'})"
            score = number(self.X[n] @ before.w)
            rows.append((str(after.updates), example, score, vector(after.w)))
        if len(run) > _MOST_STEPS_SHOWN + 1:
            rows.append((f"… {run[-1].updates}", "", "", vector(run[-1].w)))
        caption = "The updates of a correct run"
        return Table(caption, ("Update", "On example", "Its score", "w afterwards"), tuple(rows))

    def _example_between(self, before: State, after: State) -> int:
        odds, _ = self.judge(before.weights)
        results = ((n, self._corrected(before, n).tobytes()) for n in self.search.rows if odds[n])
        return next(n for n, weights in results if weights == after.weights)

    def _misjudged(self, odds: float, margin: float, label: float) -> float:
        by_test = {
            "sign": odds,
            "inverted": 1 - odds,
            "raw-score": float(margin != 1),
            "zero-one": odds if label > 0 else 1.0,
        }
        return by_test[self.rule.test] * self.rule.corrects[label > 0]

    def _odds_near_tie(self, n: int, margin: float, w: Floats) -> float:
        begun = bool(w.any())
        self.met_tie = self.met_tie or begun
        terms = self.X[n] * w
        exact = not self.case.tagged and not (terms * 2**12 % 1).any()
        if not terms.any() or exact:
            tie = self.rule.tie if begun else self.rule.first_tie or self.rule.tie
            return float(tie_risk(self.y, tie)[n] if margin == 0 else margin < 0)
        # Rounding decides, and it depends on the order in which a program adds the terms up.
        return 0.5

    def _first_state(self, chance: Chance) -> State:
        start = self.rule.start
        w = start(self.X, self.y) if callable(start) else np.full(self.X.shape[1], start)
        return State(w.tobytes(), self.search.begin(chance))

    def _next_state(self, state: State, chance: Chance) -> State | None:
        after, odds = self.rule.quits
        if state.updates >= self._cap or (state.updates >= after and chance.flip(odds)):
            return None
        found = self.search.next_mistake(state.cursor, *self._judged_at(state), chance)
        return self._updated(state, *found, chance) if found else None

    def _judged_at(self, state: State) -> tuple[list[float], list[float]]:
        return self.judge(state.weights)

    def _updated(self, state: State, n: int, cursor: Cursor, chance: Chance) -> State:
        weights = self._corrected(state, n).tobytes()
        promotions = state.promotions + (self._labels[n] > 0)
        return State(weights, cursor, state.updates + 1, promotions, state.memory)

    def _corrected(self, state: State, n: int) -> Floats:
        label = self._labels[n]
        update = self.rule.promote if label > 0 else self.rule.demote
        return update(state.w, self.X[n], self._step * label, state.updates)

    def _values(self, w: Floats) -> Values:
        # Rounding merges runs that differ only in the order of their additions.
        return tuple([round(value, 9) for value in in_units(w.tolist(), self.case)])
