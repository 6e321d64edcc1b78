"""Follows a student's updates with a correct learner, up to the first that it cannot make."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

import numpy as np

from grader.judge.case import Answer, Values
from grader.judge.distribution import Algorithm, close, distribution_of
from grader.judge.explaining.run import Run, name_of
from grader.judge.explaining.sightings import Sighting
from grader.linear.runs.history import History, histories
from grader.linear.state import State

if TYPE_CHECKING:
    from grader.linear.learner import Learner, LearnerWalk

Path = tuple[State, ...]
Picks = list[int | None]
"""The example of each update, where it can be told."""


class Difference(Enum):
    START = auto()
    STEP = auto()
    """The right example, and the wrong change to the weights."""
    NEEDLESS = auto()
    """An update on an example that needs none."""
    ORDER = auto()
    GOES_ON = auto()
    STOPS = auto()
    PATIENCE = auto()
    """A stop after the wrong number of correct picks."""
    HANGS = auto()
    RESULT = auto()
    COUNT = auto()


@dataclass
class Followed:
    sighting: Sighting
    history: History
    picks: Picks
    own: "Learner | None"
    """The rule that the judge has found the function to follow."""
    rule: Algorithm
    walk: "LearnerWalk"
    """That of `rule`, the correct one that stays with the student for longest."""
    paths: list[Path]
    """Its runs up to the first difference."""
    difference: Difference | None = None
    clean_picks: int = 0
    """Those between the last update and the stop, if they are the difference."""

    @property
    def agreed(self) -> int:
        """How many updates the two runs share."""
        return len(self.paths[0]) - 1 if self.paths else 0

    @property
    def is_idle(self) -> bool:
        """Whether the weights stay as they are for the second half of the traced run."""
        assert self.sighting.run
        last = max((max(update.steps) for update in self.history.updates), default=0)
        return last < len(self.sighting.run.steps) / 2

    def answer(self, end: State) -> Answer:
        """What the correct rule returns there."""
        if self.rule is self.walk.rule:
            return Answer(self.walk.answer(end), end.updates)
        return Answer(next(iter(distribution_of(self.rule, self.sighting.case).chances)))


def followed(
    sighting: Sighting, run: Run, right: Sequence["Learner"], own: "Learner | None"
) -> Followed | None:
    walks = [learner.walk(sighting.case) for learner in right]
    own_walk = own.walk(sighting.case) if own else None
    if not (run.in_loop and (whole := _whole(sighting, run, walks[0], own_walk))):
        return None
    history, picks = whole
    if _ends_in_vain(history, walks[0], sighting.answer):
        del history.updates[-1], picks[-1]
    options = [
        Followed(sighting, history, picks, own, rule, walk, _paths(walk, history.weights))
        for rule, walk in zip(sighting.rules, walks, strict=True)
    ]
    for each in options:
        each.difference = _difference(each, run)
    is_exact = own_walk and _own_picks(own_walk, history, sighting.answer) is not None
    own_tie = own.tie if own and is_exact and not own.is_sketch else None
    return max(options, key=lambda each: _fairness(each, own_tie))


def following(walk: "LearnerWalk", state: State) -> dict[State | None, float]:
    """Each next state with its probability. None ends the run."""
    found: dict[State | None, float] = {}
    for new, chance in walk.advance(state):
        found[new] = found.get(new, 0) + chance
    return found


def _whole(
    sighting: Sighting, run: Run, right: "LearnerWalk", own: "LearnerWalk | None"
) -> tuple[History, Picks] | None:
    """The history whose steps add up to what the run returned, with its picks.

    Either the rule that the judge has found makes those very steps and that result, or the result
    holds the weights that they lead to and counts as many. A run that never ends has no result, so
    each of its steps must be seen to go on from the one before.
    """
    answer, width = sighting.answer, len(np.frombuffer(right.dynamics.start()))
    for candidates in histories(run, width, bias_first=right.rule.last_input is None):
        found = []
        for history in candidates:
            if not own or (picks := _own_picks(own, history, answer)) is None:
                picks = _picks([right, *filter(None, [own])], history)
                if not (_adds_up(history, answer, right) if answer else _is_own(run, history)):
                    continue
            found.append((history, picks))
        if found:
            return max(found, key=lambda each: _likeness(run, *each))
    return None


def _likeness(run: Run, history: History, picks: Picks) -> tuple[int, int, int, bool]:
    """A pocket has only some of the updates, and a copy gets them later."""
    first = min(history.updates[0].steps) if history.updates else 0
    return sum(n is not None for n in picks), len(picks), -first, _is_own(run, history)


def _is_own(run: Run, history: History) -> bool:
    """Whether tests read the variables, and each update goes on from the values that they had."""
    names = set(map(name_of, history.variables))
    steps = (n for update in history.updates for n in update.steps)
    set_afresh = (n for n in steps if names.intersection(run.places[n].assigns))
    is_tested = bool(history.tests) and min(history.start.steps) not in run.in_loop
    return is_tested and all(history.holders & run.steps[n].sources.keys() for n in set_afresh)


def _ends_in_vain(history: History, right: "LearnerWalk", answer: Answer | None) -> bool:
    """Whether one update is over the budget, but harmless: it is neither tested nor returned."""
    cap = right.rule.cap
    if not (answer and cap and len(history.updates) == cap.of(right.case) + 1):
        return False
    last = history.updates[-1]
    return max(history.tests, default=0) < min(last.steps) and not close(last.w, answer.values)


def _adds_up(history: History, answer: Answer, right: "LearnerWalk") -> bool:
    ends = history.weights if right.rule.cap else history.weights[-1:]
    holds = any(close(w, answer.values[: len(w)]) for w in ends)
    return holds and answer.updates in (None, len(history.updates))


def _own_picks(own: "LearnerWalk", history: History, answer: Answer | None) -> Picks | None:
    for path in _paths(own, history.weights):
        if len(path) == len(history.weights) and (
            not answer or close(own.answer(path[-1]), answer.values)
        ):
            return [own.example_between(*pair) for pair in itertools.pairwise(path)]
    return None


def _picks(walks: list["LearnerWalk"], history: History) -> Picks:
    def pick(t: int, before: Values, after: Values) -> int | None:
        weights, rows = np.array(before).tobytes(), range(len(walks[0].case.y))
        moved = ((n, each.dynamics.corrected(weights, n, t)) for each in walks for n in rows)
        return next((n for n, w in moved if close(tuple(np.frombuffer(w)), after)), None)

    weights = history.weights
    return [pick(t, *weights[t : t + 2]) for t in range(len(history.updates))]


def _paths(walk: "LearnerWalk", weights: list[Values]) -> list[Path]:
    """The runs of a rule that go through as many of these weights as any does."""
    start, *later = weights
    paths: list[Path] = [(s,) for s, _ in walk.begin() if close(walk.position(s), start)]
    for w in later:
        steps = ((new, path) for path in paths for new, _ in walk.advance(path[-1]) if new)
        longer = {new: (*path, new) for new, path in steps if close(walk.position(new), w)}
        if not longer:
            break
        paths = list(longer.values())
    return paths


def _difference(found: Followed, run: Run) -> Difference | None:
    walk, answer = found.walk, found.sighting.answer
    if not found.paths:
        return Difference.START
    options = [(path[-1], new) for path in found.paths for new in following(walk, path[-1])]
    ends = [state for state, new in options if new is None]
    if found.agreed < len(found.picks):
        due = {walk.example_between(state, new) for state, new in options if new}
        pick = found.picks[found.agreed]
        if pick is not None and not walk.dynamics.judge(options[0][0].weights).odds[pick]:
            return Difference.NEEDLESS
        if not due:
            return Difference.GOES_ON
        return Difference.STEP if pick is None or pick in due else Difference.ORDER
    if answer is None:
        if not found.is_idle:
            return None
        return Difference.HANGS if len(ends) == len(options) else Difference.STOPS
    if not ends:
        return Difference.STOPS
    if not any(close(found.answer(end).values, answer.values) for end in ends):
        return Difference.RESULT
    if answer.updates not in (None, found.agreed):
        return Difference.COUNT
    found.clean_picks = _clean_picks(found, run)
    return Difference.PATIENCE if found.clean_picks else None


def _clean_picks(found: Followed, run: Run) -> int:
    """The tests after the last update, if they are too many or too few, as the judge found."""
    own, right, case = found.own, found.walk.rule, found.sighting.case
    if not (own and own.order == right.order == "picks" and found.history.updates):
        return 0
    last = max(found.history.updates[-1].steps)
    tests = Counter(run.steps[n].place for n in found.history.tests if n > last)
    made = max(tests.values(), default=0) - (right.resume == "same")
    stated = right.streak.of(case)
    is_more_patient = own.streak.of(case) > stated
    is_less_patient = own.streak.of(case) < stated or own.reset not in ("zero", "one")
    # Whether the pick that was corrected counts is left open.
    is_off = (is_more_patient and made > stated + 1) or (is_less_patient and made < stated - 1)
    return max(made, 0) if is_off else 0


def _fairness(found: Followed, own_tie: str | None) -> tuple[int, ...]:
    """No convention that the statement leaves open may be shown as the difference."""
    tie = found.walk.rule.tie
    early = Difference.NEEDLESS, Difference.ORDER, Difference.STOPS, Difference.GOES_ON
    is_late = found.difference not in early
    return not found.difference, tie == own_tie != "coin", found.agreed, is_late, tie != "coin"
