"""How a learner finds its next mistake, and when it gives up looking.

`odds[n]` is the probability that a visit to example n finds a mistake: 0 or 1, or ½ on a coin.
"""

import functools
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from grader.judge.case import Case
from grader.judge.chance import Chance, branches
from grader.linear.dynamics import Judged
from grader.linear.state import Cursor

if TYPE_CHECKING:
    from grader.linear.learner import Learner

Order = Literal[
    "given",
    "reversed",
    "back-and-forth",
    "shuffled",
    "rotated",
    "resampled",
    "overwritten",
    "reshuffled",
    "reshuffled-after-update",
    "picks",
    "random-mistake",
    "last-mistake",
    "worst-mistake",
    "any-example",
    "place-among-mistakes",
]
Resume = Literal["next", "same", "same-once", "start", "skip"]
Reset = Literal["zero", "one", "never", "counts-on", "one-back"]
Odds = Sequence[float]
Found = tuple[int | None, Cursor, int]
"""The next mistake, where to go on from it, and the visits that it took to find."""
Outcomes = dict[int | None, list[tuple[Cursor, int, float]]]
"""The same, grouped by the mistake, with a probability for each."""

_NONE: Found = None, Cursor(), 0
"""No mistake is found, and the run ends."""
_DRAWN_ONCE = "shuffled", "resampled", "overwritten"
_FIXED_CYCLES = "given", "reversed", "back-and-forth", "rotated", *_DRAWN_ONCE
_SHUFFLES = *_DRAWN_ONCE, "reshuffled", "reshuffled-after-update"
_FEW_ROWS = 8
_SHORT_STREAK = 50
_MOST_CYCLES = 70
"""Even a coin finds a mistake within so many, but for a negligible chance."""


@dataclass(frozen=True)
class Search:
    """A learner's way of going through the examples to its next mistake, or to its end."""

    order: Order
    rows: tuple[int, ...]
    resume: Resume
    """Where to go on after an update."""
    streak: float
    """So many correct visits end the run."""
    reset: Reset
    """What an update does to the streak."""
    whole_passes: bool
    """The run ends only after a clean pass from the first example to the last."""
    counts_visits: bool
    times: tuple[int, ...]
    """How often each example stands in the data, if not once."""
    _known: dict[tuple[Cursor, Judged], Outcomes] = field(default_factory=dict, repr=False)

    def outcomes(self, cursor: Cursor, judged: Judged) -> Outcomes:
        """Each way in which the search can end. Few rows can be wrong in only a few ways."""
        if known := self._known.get((cursor, judged)):
            return known
        merged: dict[Found, float] = defaultdict(float)
        for found, chance in branches(functools.partial(self.next_mistake, cursor, judged)):
            merged[found] += chance
        outcomes: Outcomes = {}
        for (n, then, seen), chance in merged.items():
            outcomes.setdefault(n, []).append((then, seen, chance))
        if len(self.rows) <= _FEW_ROWS:
            self._known[cursor, judged] = outcomes
        return outcomes

    def weights(self, odds: Odds) -> list[float]:
        """For each of `rows`, how many mistakes it stands for."""
        if self.times:
            return [odds[n] * self.times[n] for n in self.rows]
        return [odds[n] for n in self.rows]

    def begin(self, chance: Chance) -> Cursor:
        rows = self.rows
        match self.order if rows else "given":
            case "reversed":
                return Cursor(rows[::-1])
            case "back-and-forth":
                return Cursor(rows + rows[::-1])
            case "shuffled":
                return Cursor(chance.shuffled(rows))
            case "rotated":
                start = chance.pick(range(len(rows)))
                return Cursor(rows[start:] + rows[:start])
            case "resampled":
                return Cursor(tuple(chance.pick(rows) for _ in rows))
            case "overwritten":
                # Where a swap of two rows only copies one, each becomes itself or an earlier one.
                return Cursor(tuple(chance.pick(rows[: n + 1]) for n in range(len(rows))))
        return Cursor(rows)

    def next_mistake(self, cursor: Cursor, judged: Judged, chance: Chance) -> Found:
        odds = judged.odds
        if cursor.last is not None and chance.flip(odds[cursor.last]):
            return cursor.last, cursor if self.resume == "same" else replace(cursor, last=None), 0
        if not any(odds[n] for n in self.rows):
            return _NONE
        match self.order:
            case "picks":
                return self._pick(cursor, odds, chance)
            case "random-mistake" | "last-mistake" | "worst-mistake":
                return self._among_mistakes(cursor, judged, chance)
            case "any-example":
                return self._found(chance.pick(self.rows), cursor, 0)
            case "place-among-mistakes":
                mistakes = math.ceil(sum(odds[n] for n in self.rows))
                return self._found(chance.pick(self.rows[:mistakes]), cursor, 0)
            case "reshuffled" | "reshuffled-after-update":
                return self._deal(cursor, odds, chance)
        return self._scan(cursor, odds, chance)

    def in_last_pass(self, cursor: Cursor) -> Cursor:
        """The same place, in a search that ends with this pass."""
        return replace(cursor, correct=math.ceil(self.streak) - self._left_in_pass(cursor))

    def _left_in_pass(self, cursor: Cursor) -> int:
        if self.order in _FIXED_CYCLES:
            return -cursor.position % len(cursor.queue)
        return len(cursor.queue) % len(self.rows)

    def _scan(self, cursor: Cursor, odds: Odds, chance: Chance) -> Found:
        queue, size = cursor.queue, len(cursor.queue)
        patience = self._patience(cursor)
        for passed in range(min(patience, _MOST_CYCLES * size)):
            position = (cursor.position + passed) % size
            if odds[queue[position]] and chance.flip(odds[queue[position]]):
                following = {"start": 0, "skip": position + 2}.get(self.resume, position + 1)
                return self._found(queue[position], cursor, passed, queue, following % size)
        return _NONE

    def _deal(self, cursor: Cursor, odds: Odds, chance: Chance) -> Found:
        """Searches in a fresh order for each pass. Only what comes before the mistake matters."""
        patience = self._patience(cursor)
        passed = 0
        for left in cursor.queue, self.rows:
            wrong = [n for n in left if chance.flip(odds[n])]
            right = [n for n in left if n not in wrong]
            if not wrong:
                passed += len(left)
                continue
            before = chance.choose(
                [math.comb(len(left) - 1 - k, len(wrong) - 1) for k in range(len(right) + 1)]
            )
            if passed + before >= patience:
                break
            n, seen = chance.pick(wrong), chance.subset(right, before)
            rest = tuple(other for other in left if other != n and other not in seen)
            afresh = self.order == "reshuffled-after-update"
            return self._found(n, cursor, passed + before, () if afresh else rest)
        return _NONE

    def _pick(self, cursor: Cursor, odds: Odds, chance: Chance) -> Found:
        weights = self.weights(odds)
        right = 1 - sum(weights) / (sum(self.times) or len(weights))
        needed = self._patience(cursor)
        if chance.flip(right**needed):
            return _NONE
        keeps_count = self.reset not in ("zero", "one")
        passed = 0
        if keeps_count and self.streak <= _SHORT_STREAK:
            passed = chance.choose(_gaps(right, needed))
        elif keeps_count:
            # Only wrong rules keep a count, so their odds need not be exact.
            passed = min(round(right / (1 - right)), needed - 1)
        return self._found(self.rows[chance.choose(weights)], cursor, passed)

    def _among_mistakes(self, cursor: Cursor, judged: Judged, chance: Chance) -> Found:
        odds, worst = judged.odds, judged.worst
        if self.order == "random-mistake":
            times = self.times or [1] * len(odds)
            if chance.flip(math.prod((1 - odds[n]) ** times[n] for n in self.rows)):
                return _NONE
            return self._found(self.rows[chance.choose(self.weights(odds))], cursor, 0)
        last = self.order == "last-mistake"
        for n in self.rows[::-1] if last else sorted(self.rows, key=worst.__ne__):
            if chance.flip(odds[n]):
                return self._found(n, cursor, 0)
        return _NONE

    def _patience(self, cursor: Cursor) -> int:
        if self.whole_passes:
            return self._left_in_pass(cursor) + len(self.rows)
        return max(0, math.ceil(self.streak) - cursor.correct)

    def _found(
        self, n: int, cursor: Cursor, passed: int, queue: tuple[int, ...] = (), position: int = 0
    ) -> Found:
        kept = cursor.correct + passed
        after = {"zero": 0, "one": 1, "never": kept, "counts-on": kept + 1, "one-back": kept - 1}
        last = n if self.resume in ("same", "same-once") else None
        following = Cursor(queue, position, max(0, after[self.reset]), last)
        return n, following, passed + 1 if self.counts_visits else 0


@functools.lru_cache(maxsize=64)
def _gaps(right: float, most: int) -> list[float]:
    """The relative odds of each number of correct picks before a mistake."""
    return [right**gap for gap in range(most)]


_search = functools.lru_cache(maxsize=512)(Search)


def search_for(rule: "Learner", case: Case) -> Search:
    order, rows = rule.order, tuple(range(len(case.y))[slice(*rule.rows)])
    if case.size > len(case.y) and order in _SHUFFLES:
        # Among so many copies of each example, a shuffle is as good as a fresh pick.
        order = "random-mistake"
    counts_visits = order in _FIXED_CYCLES and case.copies == 1
    streak = rule.streak.of(case)
    ends = streak, rule.reset, rule.whole_passes
    return _search(order, rows, rule.resume, *ends, counts_visits, case.times)
