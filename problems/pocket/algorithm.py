"""The learner with a pocket for the best weights that it has met."""

import math
from collections.abc import Iterator
from typing import Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.random import Generator

from grader.authoring import Case, number
from grader.linear.dynamics import Judged
from grader.linear.learner import Learner, LearnerWalk, Size
from grader.linear.orders import Order
from grader.linear.state import State
from reference.batch import Runs, simulate_pocket
from reference.scoring import Floats, tie_risk

FIRST_POCKETS = "empty", "-1", "+1", "coin", "coin-each-time"
"""The pocket starts empty, or with w = 0, whose errors are counted by one of these tie rules."""
AFTER_ONE_VISIT = "after-one-visit"
"""Code that compares after every visit pockets w = 0 if its first visit finds no mistake."""


class Kept(Struct, frozen=True, gc=False):
    """What is in the pocket."""

    weights: bytes
    errors: float
    swapped: bool = False


class Pocket(Learner, frozen=True):
    """The pocket algorithm. Its own fields are the choices in keeping the pocket."""

    order: Order = "random-mistake"
    cap: Size | None = Size(budget=1)
    first_pocket: str = "empty"
    swaps_on: Literal["fewer", "no-more", "more"] = "fewer"
    counts_errors_of: Literal["new", "old"] = "new"
    stores: Literal["new", "old"] = "new"
    compares_with: Literal["pocket", "first", "previous"] = "pocket"
    returns: Literal["pocket", "last", "last-once-swapped", "last-until-swapped"] = "pocket"
    mistakes_of: Literal["current", "pocket"] = "current"
    picks_among: Literal["all", "first-few"] = "all"
    """The first few mistakes are as many as the pocket makes."""
    adds_to: Literal["current", "pocket"] = "current"

    def walk(self, case: Case) -> "PocketWalk":
        return PocketWalk(self, case)

    def simulated(self, case: Case, runs: int, rng: Generator) -> Runs | None:
        # Which of two equally good weights is kept makes no difference to E_in.
        usual = Pocket(first_pocket=self.first_pocket, swaps_on=self.swaps_on)
        own = Pocket.__struct_fields__[len(Learner.__struct_fields__) :]
        is_usual = all(getattr(self, name) == getattr(usual, name) for name in own)
        if not (is_usual and self.swaps_on != "more" and self.differs_only_in()):
            return None
        budget = case.args["max_updates"]
        return simulate_pocket(
            case.X, case.y, runs=runs, sign0=self.tie, rng=rng, max_updates=budget
        )

    def conventions(self, case: Case) -> str:
        starts = {"empty": "empty", AFTER_ONE_VISIT: "empty, or with w = 0 in it"}
        start = starts.get(self.first_pocket, "with w = 0 in it")
        return f"{super().conventions(case)} The pocket starts {start}."

    def e_in_ceiling(self, y: Floats) -> float:
        """The E_in of w = 0, or less. First pockets differ only in runs that never beat it."""
        # By Hoeffding's inequality, coins do better than this with probability under e⁻⁴⁰.
        by_coins = 0.5 - math.sqrt(20 / len(y)) if self.first_pocket.startswith("coin") else 1
        return round(max(0, min(float(np.mean(y > 0)), float(np.mean(y < 0)), by_coins)), 9)

    @property
    def is_learning(self) -> bool:
        return self.order != "any-example" or self.returns != "last"


class PocketWalk(LearnerWalk):
    rule: Pocket

    def begin(self) -> Iterator[tuple[State, float]]:
        for state, chance in super().begin():
            for errors, odds in self._first_errors(state):
                yield replace(state, memory=Kept(state.weights, errors)), chance * odds

    def advance(self, state: State) -> Iterator[tuple[State | None, float]]:
        kept: Kept = state.memory
        tosses = self.rule.first_pocket == "coin-each-time" and state.updates and not kept.swapped
        for new, chance in super().advance(state):
            if new is None:
                yield None, chance
                continue
            for to_beat, odds in self._tosses() if tosses else [(kept.errors, 1.0)]:
                yield replace(new, memory=self._kept(state, new, to_beat)), chance * odds

    def weights(self, state: State) -> Floats:
        kept: Kept = state.memory
        aliased = "last-once-swapped" if kept.swapped else "last-until-swapped"
        return state.w if self.rule.returns in ("last", aliased) else np.frombuffer(kept.weights)

    def columns(self, state: State) -> dict[str, str]:
        kept: Kept = state.memory
        is_pocketed = kept.weights == state.weights and kept.errors < math.inf
        errors = number(self._errors(state.weights))
        return {"Its mistakes": errors, "Pocketed": "yes" if is_pocketed else "no"}

    def _first_errors(self, state: State) -> list[tuple[float, float]]:
        first = self.rule.first_pocket
        if first == "empty":
            return [(math.inf, 1.0)]
        if state.w.any():
            return [(self._errors(state.weights), 1.0)]
        if first.startswith("coin"):
            return self._tosses()
        if first == AFTER_ONE_VISIT:
            risks = tie_risk(self.case.in_full.y, self.rule.tie)
            is_known = self.search.order == "shuffled"
            empty = float(risks[state.cursor.queue[0]] if is_known else risks.mean())
            return [each for each in [(math.inf, empty), (risks.sum(), 1 - empty)] if each[1]]
        return [(float(tie_risk(self.case.in_full.y, first).sum()), 1.0)]

    def _judged(self, state: State) -> Judged:
        from_pocket = self.rule.mistakes_of == "pocket"
        judged = self.dynamics.judge(state.memory.weights if from_pocket else state.weights)
        if self.rule.picks_among == "all":
            return judged
        before = np.cumsum(judged.odds) - judged.odds
        return replace(judged, odds=tuple((judged.odds * (before < state.memory.errors)).tolist()))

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
        return replace(kept, errors=errors) if rule.compares_with == "previous" else kept

    def _errors(self, weights: bytes) -> float:
        return sum(self.search.weights(self.dynamics.judge(weights).odds))

    def _tosses(self) -> list[tuple[float, float]]:
        """The errors of w = 0 when a coin settles each example, with their probabilities."""
        n = sum(self.case.times) or len(self.case.y)
        return [(errors, math.comb(n, errors) / 2**n) for errors in range(n + 1)]
