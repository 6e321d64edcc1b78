"""Finds the variables of a traced run that may be the weights, and the updates that each makes."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from grader.judge.case import Values
from grader.judge.explaining.run import Run, holder_of

_MOST_VARIABLES = 12

Layout = Callable[[Values], Values]
"""Puts the numbers that a program keeps in the order and the signs of the statement."""


@dataclass
class Change:
    w: Values
    """Afterwards."""
    steps: dict[int, set[int]] = field(default_factory=dict)
    """The steps that made it, each with the weights that it moved."""


@dataclass
class History:
    variables: tuple[str, ...]
    start: Change
    updates: list[Change]
    tests: list[int]
    """The steps that compare something which was worked out from the weights."""

    @property
    def holders(self) -> set[str]:
        """The variables as statements read them: `ws` for `ws[-1]`."""
        return set(map(holder_of, self.variables))

    @property
    def weights(self) -> list[Values]:
        return [change.w for change in (self.start, *self.updates)]


def histories(run: Run, width: int, *, bias_first: bool) -> Iterator[list[History]]:
    """Those of single vectors, and then those with the bias or θ kept in another way."""

    def holding(size: int | None) -> list[str]:
        def fits(n: int, value: object) -> bool:
            found = len(value) if isinstance(value, tuple) else None
            return found == size and run.places[n].kind != "for"

        tracks = run.tracks.items()
        names = (v for v, track in tracks if ":return" not in v and fits(*max(track.items())))
        return list(itertools.islice(names, _MOST_VARIABLES))

    def built(choices: Iterable[tuple[str, ...]], layout: Layout = tuple) -> list[History]:
        return [each for variables in choices if (each := _history(run, variables, width, layout))]

    def negated(w: Values) -> Values:
        """A threshold is a bias with the other sign."""
        return (0 - w[0], *w[1:]) if bias_first else (*w[:-1], 0 - w[-1])

    singles = [(vector,) for vector in holding(width)]
    yield built(singles)
    apart = itertools.product(holding(None) + holding(1), holding(width - 1))
    pairs = [pair if bias_first else pair[::-1] for pair in apart]
    bias_last = built(singles if bias_first else (), lambda w: (w[-1], *w[:-1]))
    # Only a result can show that the other sign is meant.
    yield [*built(pairs), *bias_last, *built(pairs if run.ended else (), negated)]


def _history(run: Run, variables: tuple[str, ...], width: int, layout: Layout) -> History | None:
    changes = list(_changes(run, variables, width, layout))
    if not changes:
        return None
    reached = run.reached_by({*map(holder_of, variables)}, past_comparisons=True)
    moving = {run.steps[n].place for n, _, _ in changes[1:]}
    tests = [n for n in sorted(reached) if run.places[n].compares]
    tests = [n for n in tests if run.steps[n].place not in moving]
    if variables[1:] and not _are_tested_together(run, variables, tests):
        return None
    first, start, moved = changes[0]
    history = History(variables, Change(start, {first: moved}), [], tests)
    for (before, _, _), (n, w, moved) in itertools.pairwise(changes):
        latest = history.updates[-1] if history.updates else None
        if n in run.in_loop and (latest or not reached.isdisjoint([n, *run.guards(n)])):
            # One update may take several statements, but it moves each weight once.
            is_new = not latest or any(moved & earlier for earlier in latest.steps.values())
            if is_new or any(before < test < n for test in tests):
                history.updates.append(Change(w))
        elif latest:
            continue
        change = history.updates[-1] if history.updates else history.start
        change.w, change.steps[n] = w, moved
    if not run.ended and history.updates and changes[-1][0] > max(tests, default=0):
        # It was cut off, perhaps in the middle of this one.
        history.updates.pop()
    return history


def _are_tested_together(run: Run, variables: tuple[str, ...], tests: list[int]) -> bool:
    """A counter may chance to end at the value of the bias, but no score is made of it."""
    reading = (run.reached_by([holder_of(each)], past_comparisons=False) for each in variables)
    return bool(set(tests).intersection(*reading))


def _changes(
    run: Run, variables: tuple[str, ...], width: int, layout: Layout
) -> Iterator[tuple[int, Values, set[int]]]:
    """Each step after which the weights are others, with them and those that it moved."""
    held: dict[str, Values] = dict.fromkeys(variables, ())
    old: Values = ()
    for n in sorted({n for variable in variables for n in run.tracks[variable]}):
        for variable in variables:
            value = run.tracks[variable].get(n, held[variable])
            held[variable] = value if isinstance(value, tuple) else (value,)
        w = sum(held.values(), ())
        if len(w) == width and (w := layout(w)) != old:
            yield n, w, {i for i in range(width) if not old or w[i] != old[i]}
            old = w
