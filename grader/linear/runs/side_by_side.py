"""Puts a student's run and a correct one in a table, and their first difference into words."""

import itertools
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from grader.judge.case import Values
from grader.judge.explaining.examples import Comparison
from grader.judge.text import vector, written
from grader.linear.runs.following import Difference, Followed, Picks, following
from grader.linear.state import State
from grader.result import Table
from grader.words import counted

if TYPE_CHECKING:
    from grader.linear.learner import LearnerWalk

_ROWS_BEFORE, _ROWS_AFTER, _LONGEST_CYCLE = 5, 3, 6
_AT_THE_END = Difference.PATIENCE, Difference.HANGS, Difference.RESULT, Difference.COUNT


def side_by_side(found: Followed) -> Comparison:
    """The table lacks its last row, which holds the two results."""
    walk, weights, path = found.walk, found.history.weights, _correct_run(found)
    due = [walk.example_between(*pair) for pair in itertools.pairwise(path)]
    picks = [*due[: found.agreed], *found.picks[found.agreed :]]
    ending, shown = ("", 0) if found.sighting.answer else _endless(found, picks)
    marked = 0 if found.difference is Difference.START else found.agreed + 1
    last = max(shown, min(max(len(weights), len(path)) - 1, marked + _ROWS_AFTER))

    def row(t: int) -> tuple[str, str, str]:
        correct = [walk.position(state) for state in path]
        yours = _cell(walk, weights, picks, t)
        more = (
            f"{k}: {v}" for state in path[t : t + 1] for k, v in walk.columns(state).items() if v
        )
        return (
            f"Update {t}" if t else "Start",
            yours,
            "\n".join([_cell(walk, correct, due, t), *more]),
        )

    first = marked - _ROWS_BEFORE if marked > _ROWS_BEFORE + 2 else 1
    skipped = [("…", "", "")] * (first > 1)
    rows = [row(0), *skipped, *map(row, range(first, last + 1))]
    if last < max(len(weights) if found.sighting.answer else 0, len(path)) - 1:
        rows.append(("…", "", ""))
    if found.difference is Difference.PATIENCE:
        streaks = walk.search.streak, found.clean_picks
        endings = [f", stopping after {counted(n, 'correct pick')} in a row" for n in streaks]
    else:
        endings = ["", ending]
    place = len(rows) if found.difference in _AT_THE_END else marked - first + 1 + len(skipped)
    header = "Step", "Your run", "A correct program"
    caption = "Your run, beside a correct one" + " with the same picks" * walk.case.is_random
    table = Table(caption, header, tuple(rows), walk.rule.conventions(walk.case), place)
    finding = _finding(found, path, picks, due)
    return Comparison(table, finding, found.answer(path[-1]), (endings[0], endings[1]))


def _correct_run(found: Followed) -> list[State]:
    """It takes the student's picks wherever it may, and else its likeliest."""
    walk, weights = found.walk, np.array(found.history.weights)

    def likeness(state: State, new: State | None, chance: float) -> tuple[bool, float, float]:
        t = state.updates
        if t >= len(found.picks):
            return new is None and found.difference in _AT_THE_END, 0, chance
        if new is None:
            return False, -np.inf, chance
        step = new.w - state.w
        along = step @ (weights[t + 1] - weights[t]) / (np.linalg.norm(step) or 1)
        return walk.example_between(state, new) == found.picks[t], abs(along), chance

    options = (
        (likeness(path[-1], new, chance), list(path), new)
        for path in found.paths or [(state,) for state, _ in walk.begin()]
        for new, chance in following(walk, path[-1]).items()
    )
    _, path, new = max(options, key=lambda each: each[0])
    while new and len(path) <= 10 * walk.case.horizon:
        path.append(state := new)
        new = max(following(walk, state).items(), key=lambda each: likeness(state, *each))[0]
    return path


def _cell(walk: "LearnerWalk", weights: list[Values], picks: Sequence[int | None], t: int) -> str:
    if t >= len(weights):
        return "no further change" if t == len(weights) else ""
    if not t or (n := picks[t - 1]) is None:
        return _weights(walk, weights[t])
    return f"Example {n + 1}, {_score(walk, weights[t - 1], n)}\n{_weights(walk, weights[t])}"


def _weights(walk: "LearnerWalk", w: Values) -> str:
    rows = np.reshape(w, (-1, walk.dynamics.X.shape[1]))
    if walk.rule.last_input is not None:
        return f"w = {vector(w[:-1])}, θ = {written(w[-1])}"
    return f"W = {written(rows)}" if len(rows) > 1 else f"w = {vector(w)}"


def _score(walk: "LearnerWalk", w: Values, n: int) -> str:
    x = walk.dynamics.X[n]
    scores = np.reshape(w, (-1, len(x))) @ x
    return f"scores {vector(scores)}" if len(scores) > 1 else f"score\u00a0{written(scores[0])}"


def _endless(found: Followed, picks: Picks) -> tuple[str, int]:
    """What a run that never ends does over and over, and how many updates it takes to see it."""
    if found.is_idle:
        return "no result: it goes on looping, and the weights stay as they are", len(picks)
    if len(picks) < 2 * _LONGEST_CYCLE:
        return "no result: it goes on looping", len(picks)
    weights = found.history.weights
    for first, length in itertools.product(range(_LONGEST_CYCLE), range(1, _LONGEST_CYCLE + 1)):
        if weights[first:-length] == weights[first + length :]:
            return f"no result: updates {first + 1} to {first + length} repeat", first + length
    later = [str(n + 1) for n in sorted({n for n in picks[len(picks) // 2 :] if n is not None})]
    on = f" on example{'s' * (len(later) > 1)} {', '.join(later)}" if later else ""
    return f"no result: it updates{on} again and again", _ROWS_AFTER + 1


def _finding(found: Followed, path: list[State], picks: Picks, due: list[int]) -> str:
    walk, weights, t = found.walk, found.history.weights, found.agreed
    if found.difference is Difference.START:
        right = _weights(walk, walk.position(path[0]))
        return f"Your run starts from {_weights(walk, weights[0])}, and not from {right}."
    if t == len(picks):
        return _finding_at_the_end(found, path, due)
    if found.difference is Difference.GOES_ON:
        return f"A correct program stops after {counted(t, 'update')}. Yours makes another."
    if (n := picks[t]) is None:
        step = vector(np.subtract(weights[t + 1], weights[t]))
        return f"Update {t + 1} moves the weights by {step}, which is no example's stated update."
    update = f"Update {t + 1} is on example {n + 1}"
    if found.difference is Difference.NEEDLESS:
        facts = f"{_score(walk, weights[t], n)} and y = {written(walk.case.y[n])}"
        return f"{update}, which needs none: it has {facts}."
    if found.difference is Difference.ORDER:
        return f"{update}, but the next one that is due is on example {due[t] + 1}."
    right, wrong = (_weights(walk, w) for w in (walk.position(path[t + 1]), weights[t + 1]))
    return f"{update}, and should give {right}. Yours gives {wrong}."


def _finding_at_the_end(found: Followed, path: list[State], due: list[int]) -> str:
    t, answer = found.agreed, found.sighting.answer
    updates = counted(t, "update")
    if found.difference is Difference.STOPS:
        made = f"only {updates}" if t else "no update"
        made += " that can be seen in the weights" * (answer is None)
        return f"Your run makes {made}, though example {due[t] + 1} still needs one."
    if answer is None:
        return f"A correct program stops after {updates}, since no more is due. Yours loops on."
    if found.difference is Difference.PATIENCE:
        stated = counted(found.walk.search.streak, "correct pick")
        return f"The run should end after {stated} in a row. Yours ends after {found.clean_picks}."
    if found.difference is Difference.COUNT:
        return f"Your run makes {updates}, and reports {answer.updates}."
    rows = ["the start", *(f"update {n + 1}" for n in range(t))]
    held = dict(zip(found.history.weights[::-1], rows[::-1], strict=True))
    yours, right = (held.get(each.values) for each in (answer, found.answer(path[-1])))
    what = (
        f"the weights from {yours}, not those from {right}" if yours and right else "something else"
    )
    return f"The two runs make the same updates, but yours returns {what}."
