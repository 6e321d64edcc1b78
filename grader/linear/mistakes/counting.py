"""Mistakes in what is counted."""

import math
from dataclasses import replace

from grader.judge.case import Tally
from grader.judge.mistake import Mistake

_IDEA = "The T of the bound T ≤ R²/ρ² counts corrections: the times that w changed."
_RETURNS_ONE_LESS = r"return .{0,80},.{0,80}- ?1"
_STARTS_AT_MINUS_ONE = r"^ +(?!.*(pred|sign|label|hat))[\w, ]+=(.{0,80},)? ?-1(,|\s*$)"


def _passes(tally: Tally) -> int | None:
    """The passes that held a mistake."""
    return None if tally.visits is None else math.ceil(tally.visits / max(tally.cycle, 1))


def true_count(tally: Tally) -> int:
    return tally.updates


def _one_more(tally: Tally) -> int:
    return tally.updates + 1


def _one_fewer(tally: Tally) -> int:
    return tally.updates - 1


def _dirty_passes(tally: Tally) -> int:
    return _passes(tally) or 0


def _all_passes(tally: Tally) -> int:
    return _dirty_passes(tally) + 1


def _visits_to_last_update(tally: Tally) -> int:
    return tally.visits or 0


def _visits_to_end(tally: Tally) -> float:
    return (tally.visits or 0) + (tally.streak or 0)


def _visits_in_passes(tally: Tally) -> int:
    return _all_passes(tally) * tally.cycle


def _visits(tally: Tally, count: int) -> bool:
    streak = tally.streak or tally.cycle
    if tally.visits is None:
        # Random picks leave no trace, but at least one streak and at most one for each update.
        return streak - 1 <= count <= (tally.updates + 1) * (streak + 1) and count > tally.updates
    totals = tally.visits, tally.visits + streak, _visits_in_passes(tally)
    return any(abs(count - total) <= 1 or count == total - tally.updates for total in totals)


def _some_passes(tally: Tally, count: int) -> bool:
    passes = _passes(tally)
    return passes is not None and count - passes in (0, 1)


_UNCOUNTED = Mistake(
    "uncounted-update",
    "Some of your updates are not counted, so the count is too low.",
    _IDEA,
    "Find every line that gives w a value other than its start. Does each add to the count?",
    aspect="count",
    counts=[
        lambda tally, count: count == max(tally.updates - 1, 0),
        lambda tally, count: count == tally.promotions,
        lambda tally, count: count == tally.updates - tally.promotions,
        lambda tally, count: count == 0,
    ],
)

COUNTING = (
    _UNCOUNTED,
    Mistake(
        "count-off-by-one",
        "Your weights are updated one time more or less than the count that you return.",
        _IDEA,
        "What should the count be on data that needs no update at all?",
        aspect="count",
        counts=[
            lambda tally, count: count == _one_more(tally),
            lambda tally, count: count == _one_fewer(tally),
        ],
        clue=f"{_RETURNS_ONE_LESS}|{_STARTS_AT_MINUS_ONE}",
    ),
    Mistake(
        "counts-passes",
        "You count the passes over the data, not the updates.",
        _IDEA,
        "One pass can hold several updates, and the last pass holds none.",
        aspect="count",
        counts=[_some_passes],
    ),
    Mistake(
        "counts-visits",
        "You count every example that you look at, not only those that cause an update.",
        _IDEA,
        "Check which block the line that adds to your count belongs to.",
        aspect="count",
        counts=[_visits],
    ),
    replace(_UNCOUNTED, counts=[lambda tally, count: count <= tally.updates], last_resort=True),
)

_WAYS_TO_COUNT = {
    "count-off-by-one": (_one_more, _one_fewer),
    "counts-passes": (_dirty_passes, _all_passes),
    "counts-visits": (_visits_to_last_update, _visits_to_end, _visits_in_passes),
}
COUNT_ALONE = tuple(
    replace(mistake, variations=[{"reports": way} for way in _WAYS_TO_COUNT[mistake.label]])
    for mistake in COUNTING
    if mistake.label in _WAYS_TO_COUNT
)
"""With no weights to prove the true count, each of these has to be a rule of its own."""
