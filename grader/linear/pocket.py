"""The learner with a pocket for the best weights that it has met."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from grader.judge.case import Case, Values
from grader.judge.text import number
from grader.judge.walk import likeliest_run
from grader.linear.dynamics import Judged
from grader.linear.learner import Learner, LearnerWalk, Size
from grader.linear.orders import Order
from grader.linear.state import State
from grader.result import Table
from reference.scoring import tie_risk

FIRST_POCKETS = "empty", "-1", "+1", "coin", "coin-each-time"
"""The pocket starts empty, or with w = 0, whose errors are counted by one of these tie rules."""


class Kept(NamedTuple):
    weights: bytes
    errors: float
    swapped: bool = False


class Pocket(Learner, frozen=True):
    order: Order = "random-mistake"
    cap: Size | None = Size(budget=1)
    first_pocket: str = "empty"
    swaps_on: Literal["fewer", "no-more", "more"] = "fewer"
    counts_errors_of: Literal["new", "old"] = "new"
    stores: Literal["new", "old"] = "new"
    compares_with: Literal["pocket", "first", "previous"] = "pocket"
    returns: Literal["pocket", "last", "last-once-swapped", "last-until-swapped"] = "pocket"
    mistakes_of: Literal["current", "pocket"] = "current"
    adds_to: Literal["current", "pocket"] = "current"

    def walk(self, case: Case) -> "PocketWalk":
        return PocketWalk(self, case)

    @property
    def is_learning(self) -> bool:
        return self.order != "any-example" or self.returns != "last"


class PocketWalk(LearnerWalk):
    rule: Pocket

    def begin(self) -> Iterator[tuple[State, float]]:
        for state, chance in super().begin():
            for errors, odds in self._first_errors(state):
                yield state._replace(memory=Kept(state.weights, errors)), chance * odds

    def advance(self, state: State) -> Iterator[tuple[State | None, float]]:
        kept: Kept = state.memory
        tosses = self.rule.first_pocket == "coin-each-time" and state.updates and not kept.swapped
        for new, chance in super().advance(state):
            if new is None:
                yield None, chance
                continue
            for to_beat, odds in self._tosses() if tosses else [(kept.errors, 1.0)]:
                yield new._replace(memory=self._kept(state, new, to_beat)), chance * odds

    def answer(self, state: State) -> Values:
        kept: Kept = state.memory
        aliased = "last-once-swapped" if kept.swapped else "last-until-swapped"
        last = self.rule.returns in ("last", aliased)
        return self.dynamics.values(state.weights if last else kept.weights)

    def table(self) -> Table:
        table = super().table()
        run = likeliest_run(self, self.case.horizon)
        rows = [
            (*row, number(self._errors(s.weights)), "yes" if self._is_pocketed(s) else "no")
            for row, s in zip(table.rows, run, strict=False)
        ]
        return Table(table.caption, (*table.header, "Its mistakes", "Pocketed"), tuple(rows))

    def _is_pocketed(self, state: State) -> bool:
        return bool(state.memory.weights == state.weights and state.memory.errors < math.inf)

    def _first_errors(self, state: State) -> list[tuple[float, float]]:
        first = self.rule.first_pocket
        if first == "empty":
            return [(math.inf, 1.0)]
        if state.w.any():
            return [(self._errors(state.weights), 1.0)]
        if first.startswith("coin"):
            return self._tosses()
        return [(float(tie_risk(self.case.in_full.y, first).sum()), 1.0)]

    def _judged(self, state: State) -> Judged:
        from_pocket = self.rule.mistakes_of == "pocket"
        return self.dynamics.judge(state.memory.weights if from_pocket else state.weights)

    def _base(self, state: State) -> bytes:
        kept: Kept = state.memory
        return kept.weights if self.rule.adds_to == "pocket" else state.weights

    def _kept(self, old: State, new: State, to_beat: float) -> Kept:
        rule = self.rule
        kept: Kept = old.memory
        errors = self._errors((new if rule.counts_errors_of == "new" else old).weights)
        swaps = {"fewer": errors < to_beat, "no-more": errors <= to_beat, "more": errors > to_beat}
        if swaps[rule.swaps_on] or to_beat == math.inf:
            weights = (new if rule.stores == "new" else old).weights
            kept = Kept(weights, kept.errors if rule.compares_with == "first" else errors, True)
        return kept._replace(errors=errors) if rule.compares_with == "previous" else kept

    def _errors(self, weights: bytes) -> float:
        return sum(self.search.weights(self.dynamics.judge(weights).odds))

    def _tosses(self) -> list[tuple[float, float]]:
        """The errors of w = 0 when a coin settles each example, with their probabilities."""
        n = sum(self.case.times) or len(self.case.y)
        return [(errors, math.comb(n, errors) / 2**n) for errors in range(n + 1)]
