"""Find a mistake, correct it, repeat: with every choice on the way as a field."""

import functools
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Literal, TypeVar

import numpy as np
from msgspec import Struct, structs
from numpy.random import Generator

from grader.judge.case import Case, Tally, Values
from grader.judge.chance import Dice, branches
from grader.judge.distribution import Algorithm, Distribution
from grader.judge.explaining.sightings import Sighting
from grader.judge.text import number, vector
from grader.judge.walk import explore, likeliest_run
from grader.linear import updates
from grader.linear.dynamics import Dynamics, Judged
from grader.linear.orders import Order, Outcomes, Reset, Resume, search_for
from grader.linear.runs import LinearStudy
from grader.linear.state import Cursor, State
from grader.linear.updates import Start, Update
from grader.result import Table
from reference.batch import Runs, TooManyUpdates, simulate_random, simulate_shuffled
from reference.scoring import Floats, error_rate

T = TypeVar("T")

_MOST_STEPS_SHOWN = 10
_ROUNDS_TO_WATCH = 30_000
_TIES = {
    "-1": "predicts −1",
    "mistake": "counts as a mistake",
    "no-update": "counts as right",
    "coin": "is settled by a coin",
}
_UPDATES_TO_SAMPLE, _FEWEST_RUNS = 20_000, 40
_ALIKE_AT_SIZE = "tie", "first_tie", "rate", "reset", "whole_passes", "reports"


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
    """A linear learner that is driven by its mistakes. The defaults are cyclic PLA."""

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
    stop_tie: str | None = None
    """Another tie rule, for a test of all the examples before each pass."""
    cap: Size | None = None
    """The most updates."""
    finishes_pass: bool = False
    """Whether `cap` is tested only between whole passes."""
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

    def most_rounds(self, case: Case) -> int:
        """Rounds enough for a long streak after each update, and many passes over every number."""
        rounds = 500 + case.size * (10 * case.horizon + 100 * case.X.shape[1])
        return rounds if rounds < _ROUNDS_TO_WATCH else 0

    def sample(self, case: Case, runs: int, rng: Generator) -> tuple[Floats, Floats]:
        """The count of updates and the E_in of so many runs, or of fewer if they are slow to make.

        Raises `TooManyUpdates` for a run that passes the case's horizon.
        """
        if done := self.simulated(case, runs, rng):
            return done.updates.astype(float), done.e_in
        walk, inputs = self.walk(case), self.inputs(case)
        # The run that sets their number is not among them, so they are a fair sample.
        affordable = _UPDATES_TO_SAMPLE // (1 + walk.sampled(Dice(rng)).updates)
        ends = [walk.sampled(Dice(rng)) for _ in range(min(runs, max(affordable, _FEWEST_RUNS)))]
        errors = [error_rate(walk.weights(state), inputs, case.y, self.tie) for state in ends]
        return np.array([state.updates for state in ends], dtype=float), np.array(errors)

    def simulated(self, case: Case, runs: int, rng: Generator) -> Runs | None:
        """The reference's batched runs, if that is the same algorithm."""
        plain = self.differs_only_in("order", "streak", "resume")
        options: dict[str, Any] = {
            "runs": runs,
            "sign0": self.tie,
            "rng": rng,
            "limit": case.horizon,
        }
        if plain and not case.numbers and self.order == "picks" and self.resume in ("next", "same"):
            streak, repeat = int(self.streak.of(case)), self.resume == "same"
            return simulate_random(case.X, case.y, streak=streak, repeat=repeat, **options)
        if self.differs_only_in("order") and not case.numbers and self.order == "shuffled":
            return simulate_shuffled(case.X, case.y, **options)
        return None

    def differs_only_in(self, *names: str) -> bool:
        """Whether all its other choices are the defaults, or make no difference at size."""
        usual = type(self)()
        others = set(Learner.__struct_fields__).difference(names, _ALIKE_AT_SIZE)
        is_reset = self.reset in ("zero", "one") and self.rate > 0
        return is_reset and all(getattr(self, name) == getattr(usual, name) for name in others)

    def steps(self, case: Case) -> Table:
        return self.walk(case).table()

    def study(self, sighting: Sighting, own: Sequence[Algorithm]) -> LinearStudy | None:
        right = [like for r in sighting.rules if isinstance(like := r.moves_like(), Learner)]
        return LinearStudy.of(
            sighting, right, next((r for r in own if isinstance(r, Learner)), None)
        )

    def conventions(self, case: Case) -> str:
        """What a reader needs to know to follow a run by hand."""
        theta, tie = number(self.threshold.of(case)), _TIES.get(self.tie, f"predicts {self.tie}")
        if "gamma" in case.args:
            return "An example needs an update while y times its score is below γ."
        score = "A score is wᵀx − θ. One" if self.last_input else "A score"
        return f"{score} of exactly {theta if theta == '0' else f'θ = {theta}'} {tie} here."

    def e_in_ceiling(self, y: Floats) -> float:
        """The E_in from which on runs rank alike, since the readings differ there."""
        return math.inf

    def inputs(self, case: Case) -> Floats:
        if self.last_input is None:
            return case.X
        return np.column_stack([case.X, np.full(len(case.y), self.last_input)])

    def dynamics(self, case: Case) -> Dynamics:
        fields = self.__struct_fields__[: self.__struct_fields__.index("order")]
        return _dynamics(Learner(*(getattr(self, name) for name in fields)), case)


_dynamics = functools.lru_cache(maxsize=48)(Dynamics)


class LearnerWalk:
    """The runs of a learner on one case, from update to update."""

    def __init__(self, rule: Learner, case: Case) -> None:
        self.rule, self.case = rule, case
        self.dynamics = rule.dynamics(case)
        self.search = search_for(rule, case)
        self.exact = True
        self._dice: Dice | None = None
        self._cap = rule.cap.of(case) if rule.cap else math.inf
        stopping = rule.stop_tie and structs.replace(rule, tie=rule.stop_tie, first_tie=None)
        self._stopping = stopping.dynamics(case) if stopping else None

    def explore(self) -> Distribution:
        with np.errstate(all="ignore"):
            distribution = explore(self, self.case, is_capped=self.rule.cap is not None)
        distribution.exact = self.exact
        return distribution

    def sampled(self, dice: Dice) -> State:
        """The last state of one run, drawn at random."""
        self._dice = dice

        def drawn(options: Iterable[tuple[T, float]]) -> T:
            states, chances = zip(*options, strict=True)
            chosen: T = states[dice.choose(chances)]
            return chosen

        state = drawn(self.begin())
        while following := drawn(self.advance(state)):
            if (state := following).updates > self.case.horizon:
                raise TooManyUpdates
        return state

    def begin(self) -> Iterable[tuple[State, float]]:
        weights = self.dynamics.start()
        cursors = (
            [(self.search.begin(self._dice), 1.0)] if self._dice else branches(self.search.begin)
        )
        return [(State(weights, cursor), chance) for cursor, chance in cursors]

    def advance(self, state: State) -> Iterator[tuple[State | None, float]]:
        """Each state after one more update, with its probability. None ends the run."""
        done, (after, odds) = state.updates, self.rule.quits
        cursor, going = state.cursor, 1 - odds if done >= after else 1.0
        looks_done = self._stopping and not any(self._stopping.judge(state.weights).odds)
        if looks_done or (done >= self._cap and self.rule.finishes_pass):
            cursor = self.search.in_last_pass(cursor)
        elif done >= self._cap:
            going = 0.0
        if going < 1:
            yield None, 1 - going
        judged = self._judged(state)
        self.exact &= judged.exact
        made = done + (sum(map(bool, judged.odds)) if self.rule.sums_mistakes == "each" else 1)
        for n, ways in self._outcomes(cursor, judged).items() if going else ():
            if n is None:
                yield None, going * ways[0][2]
                continue
            weights = self._corrected(state, n)
            promoted = state.promotions + (self.dynamics.labels[n] > 0)
            for then, seen, chance in ways:
                visits = state.visits + seen
                yield State(weights, then, made, promoted, visits, state.memory), going * chance

    def answer(self, state: State) -> Values:
        if self.rule.reports:
            return (self.rule.reports(self.tally(state)),)
        return self.dynamics.values(self.weights(state).tobytes())

    def weights(self, state: State) -> Floats:
        """The weights that a run which ends here returns."""
        return state.w

    def columns(self, state: State) -> dict[str, str]:
        """More cells for this state's row in the table of a run, by their headings."""
        return {}

    def position(self, state: State) -> Values:
        return tuple(state.w.tolist())

    def tally(self, state: State) -> Tally:
        visits = state.visits if self.search.counts_visits else None
        cycle = len(self.search.rows) * self.case.copies
        return Tally(state.updates, state.promotions, visits, cycle, self.search.streak)

    def table(self) -> Table:
        run = list(likeliest_run(self, self.case.horizon))
        rows = [("start", "", "", vector(run[0].w), *self.columns(run[0]).values())]
        for before, after in itertools.pairwise(run[: _MOST_STEPS_SHOWN + 1]):
            n = self.example_between(before, after)
            example = f"{n + 1} (y = {'+1' if self.case.y[n] > 0 else '−1'})"
            cells = str(after.updates), example, number(self.dynamics.X[n] @ before.w)
            rows.append((*cells, vector(after.w), *self.columns(after).values()))
        if len(run) > _MOST_STEPS_SHOWN + 1:
            last = run[-1]
            rows.append((f"… {last.updates}", "", "", vector(last.w), *self.columns(last).values()))
        weights = "w afterwards" if self.rule.last_input is None else "w and θ afterwards"
        header = "Update", "On example", "Its score", weights, *self.columns(run[0])
        return Table(
            "The updates of a correct run", header, tuple(rows), self.rule.conventions(self.case)
        )

    def _outcomes(self, cursor: Cursor, judged: Judged) -> Outcomes:
        if self._dice:
            n, then, seen = self.search.next_mistake(cursor, judged, self._dice)
            return {n: [(then, seen, 1.0)]}
        return self.search.outcomes(cursor, judged)

    def example_between(self, before: State, after: State) -> int:
        return next(
            n
            for n, ways in self.search.outcomes(before.cursor, self._judged(before)).items()
            if n is not None and self._corrected(before, n) == after.weights
            if any(then == after.cursor for then, _, _ in ways)
        )

    def _judged(self, state: State) -> Judged:
        return self.dynamics.judge(state.weights)

    def _corrected(self, state: State, n: int) -> bytes:
        weights = self._base(state)
        if not self.rule.sums_mistakes:
            return self.dynamics.corrected(weights, n, state.updates)
        for row in self.search.rows:
            if self._judged(state).odds[row]:
                weights = self.dynamics.corrected(weights, row, state.updates)
        return weights

    def _base(self, state: State) -> bytes:
        """The weights that the next update adds to."""
        return state.weights
