"""The learner with a pocket for the best weights that it has met."""

import math
from typing import Literal, NamedTuple

import numpy as np

from grader.linear.learner import Learner, LearnerWalk, Size
from grader.linear.orders import Order
from grader.linear.state import Cursor, State
from grader.method.case import Case, Values
from grader.method.chance import Chance
from grader.method.text import number
from grader.method.walk import likeliest_run
from grader.result import Table
from reference.scoring import Floats, tie_risk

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


class PocketWalk(LearnerWalk):
    rule: Pocket

    def answer(self, state: State) -> Values:
        kept: Kept = state.memory
        last = self.rule.returns in (
            "last",
            "last-once-swapped" if kept.swapped else "last-until-swapped",
        )
        return self._values(state.w if last else np.frombuffer(kept.weights))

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

    def _first_state(self, chance: Chance) -> State:
        state = super()._first_state(chance)
        first = self.rule.first_pocket
        if first == "empty":
            errors = math.inf
        elif state.w.any():
            errors = self._errors(state.weights)
        elif first.startswith("coin"):
            errors = self._toss_all(chance)
        else:
            errors = float(tie_risk(self.y, first).sum())
        return state._replace(memory=Kept(state.weights, errors))

    def _judged_at(self, state: State) -> tuple[list[float], list[float]]:
        from_pocket = self.rule.mistakes_of == "pocket"
        return self.judge(state.memory.weights if from_pocket else state.weights)

    def _corrected(self, state: State, n: int) -> Floats:
        if self.rule.adds_to == "pocket":
            state = state._replace(weights=state.memory.weights)
        return super()._corrected(state, n)

    def _updated(self, state: State, n: int, cursor: Cursor, chance: Chance) -> State:
        rule, kept = self.rule, state.memory
        new = super()._updated(state, n, cursor, chance)
        errors = self._errors((new if rule.counts_errors_of == "new" else state).weights)
        to_beat = kept.errors
        if rule.first_pocket == "coin-each-time" and not kept.swapped and state.updates:
            to_beat = self._toss_all(chance)
        swaps = {"fewer": errors < to_beat, "no-more": errors <= to_beat, "more": errors > to_beat}
        if swaps[rule.swaps_on] or to_beat == math.inf:
            weights = (new if rule.stores == "new" else state).weights
            kept = Kept(weights, kept.errors if rule.compares_with == "first" else errors, True)
        if rule.compares_with == "previous":
            kept = kept._replace(errors=errors)
        return new._replace(memory=kept)

    def _errors(self, weights: bytes) -> float:
        odds, _ = self.judge(weights)
        return sum(odds[n] for n in self.search.rows)

    def _toss_all(self, chance: Chance) -> int:
        n = len(self.y)
        return chance.choose([math.comb(n, errors) for errors in range(n + 1)])
