"""How a learner judges the examples of a case, and where an update takes its weights."""

import functools
import math
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
from msgspec import Struct

from grader.judge.case import Case, Values
from grader.judge.tags import in_units
from reference.scoring import Floats, tie_risk

if TYPE_CHECKING:
    from grader.linear.learner import Learner

_REMEMBERED_NUMBERS = 20_000
_ROUNDED = 0.5 + 2**-30
"""Rounding can go either way, with the order in which a program adds terms up. It is no coin."""


class Judged(Struct, frozen=True, cache_hash=True, gc=False):
    """What one weight vector makes of each example of a case."""

    odds: tuple[float, ...]
    """For each example, the probability that a visit updates."""
    worst: int
    """The example that is furthest on the wrong side."""
    exact: bool
    """False if rounding settles one of them."""


class Dynamics:
    """A learner's test and update on one case, with their results remembered.

    Rules that differ only in their order or their end share one, and so share its work.
    """

    def __init__(self, rule: "Learner", case: Case) -> None:
        self.rule, self.case = rule, case
        self.X, self.y = rule.inputs(case), case.y
        self.met_tie = False
        """Whether some score was 0, or nearly, after the first update."""
        self.labels: list[float] = self.y.tolist()
        gamma = case.args.get("gamma", 0) * np.where(self.y > 0, *rule.gamma_share[::-1])
        self._signed = self.y[:, None] * self.X
        self._needed = self.y * rule.threshold.of(case) + rule.margin + gamma
        self._step = rule.rate * case.args.get("eta", 1) ** rule.eta_power
        self._step /= len(self.y) * case.copies if rule.rate_per_example else 1
        self._inputs = list(self.X)
        self._slack = case.rounding * float(np.linalg.norm(self.X, axis=1).max())
        remember = functools.lru_cache(_REMEMBERED_NUMBERS // max(self.X.shape))
        self.judge: Callable[[bytes], Judged] = remember(self._judge)
        self.corrected: Callable[[bytes, int, int], bytes] = remember(self._corrected)
        self.values: Callable[[bytes], Values] = remember(self._values)

    def start(self) -> bytes:
        start = self.rule.start
        w = start(self.X, self.y) if callable(start) else np.full(self.X.shape[1], float(start))
        return w.tobytes()

    def margins(self, w: Floats) -> Floats:
        """For each example, how far its score is on the right side."""
        margins: Floats = self._signed.dot(w) - self._needed
        return margins

    def _judge(self, weights: bytes) -> Judged:
        w = np.frombuffer(weights)
        margins = self.margins(w).tolist()
        slack = self._slack * math.sqrt(w.dot(w))
        odds = [
            0.0 if margin > slack else 1.0 if margin < -slack else self._near_tie(n, margin, w)
            for n, margin in enumerate(margins)
        ]
        exact = _ROUNDED not in odds
        if self.rule.test != "sign" or not all(self.rule.corrects):
            odds = list(map(self._misjudged, odds, margins, self.labels))
        return Judged(tuple(odds), margins.index(min(margins)), exact)

    def _near_tie(self, n: int, margin: float, w: Floats) -> float:
        terms = self.X[n] * w
        self.met_tie = self.met_tie or bool(w.any())
        exact = not self.case.rounding or not (self.case.tagged or (terms * 2**12 % 1).any())
        if not terms.any() or exact or math.isnan(margin):
            tie = self.rule.tie if w.any() else self.rule.first_tie or self.rule.tie
            return float(tie_risk(self.y[n], tie) if margin == 0 else margin < 0)
        return _ROUNDED

    def _misjudged(self, odds: float, margin: float, label: float) -> float:
        by_test = {
            "sign": odds,
            "inverted": 1 - odds,
            "raw-score": float(margin != 1),
            "zero-one": odds if label > 0 else 1.0,
        }
        return by_test[self.rule.test] * self.rule.corrects[label > 0]

    def _corrected(self, weights: bytes, n: int, updates: int) -> bytes:
        label = self.labels[n]
        update = self.rule.promote if label > 0 else self.rule.demote
        return update(
            np.frombuffer(weights), self._inputs[n], self._step * label, updates
        ).tobytes()

    def _values(self, weights: bytes) -> Values:
        w = np.frombuffer(weights)
        if self.rule.unit_answer:
            w = w / (np.linalg.norm(w) or 1)
        # Rounding merges runs that differ only in the order of their additions.
        return tuple((w * self._units).round(9).tolist())

    @functools.cached_property
    def _units(self) -> Floats:
        return np.array(in_units([1.0] * len(np.frombuffer(self.start())), self.case))
