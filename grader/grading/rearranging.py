"""Calls a function whose name, arguments or results are the stated ones in another arrangement."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from grader.judge.checks.trial import Adapted, Trial
from grader.sandbox.calls import Call, Reply, Session

_MOST_PARTS = 4


class Arrangement(NamedTuple):
    name: str
    arguments: tuple[int, ...] | None = None
    """For each of the function's parameters, its place among the stated ones."""
    own_x0: bool = False
    results: tuple[int | None, ...] | None = None
    """For each stated part of the result, its place in what comes back. None if it is absent."""

    @property
    def is_partial(self) -> bool:
        """Whether one part comes back by itself, where the statement asks for more."""
        return None in (self.results or ())

    def adapted(self, returns: Sequence[str]) -> Adapted | None:
        places = zip(returns, self.results or (), strict=False)
        absent = frozenset(name for name, place in places if place is None)
        return Adapted(absent, own_x0=self.own_x0) if absent or self.own_x0 else None

    def changes(self, signature: str, returns: Sequence[str]) -> str:
        """Tells the student what to change."""
        sentences = []
        if self.arguments or not signature.startswith(f"{self.name}("):
            sentences.append(
                f"Your `{self.name}` was graded. Make its first line `def {signature}:`."
            )
        if self.own_x0:
            sentences.append("X already has x₀ as its first column, so do not add another.")
        if self.results:
            order = ", in that order" * (len(returns) > 1)
            sentences.append(f"Return `{', '.join(returns)}`{order}, and nothing else.")
        return " ".join(sentences)


class Rearranged(NamedTuple):
    """A session that takes the stated arguments, and gives the stated result."""

    session: Session
    arrangement: Arrangement

    @property
    def output(self) -> str:
        return self.session.output

    def run(self, calls: Sequence[Call]) -> list[Reply]:
        replies = self.session.run([replace(call, args=self._given(call.args)) for call in calls])
        return [replace(reply, values=[*map(self._read, reply.values)]) for reply in replies]

    def _given(self, args: tuple[Any, ...]) -> tuple[Any, ...]:
        if self.arrangement.own_x0:
            args = args[0][..., 1:], *args[1:]
        return tuple(args[place] for place in self.arrangement.arguments or range(len(args)))

    def _read(self, value: Any) -> Any:
        results = self.arrangement.results
        if results is None:
            return value
        given = [value] if self.arrangement.is_partial or not isinstance(value, list) else value
        parts = [
            None if place is None or place >= len(given) else given[place] for place in results
        ]
        return parts if len(parts) > 1 else parts[0]


def by_names(own: Sequence[str], stated: Sequence[str]) -> tuple[int, ...] | None:
    """The places of the function's parameters, where their names show another order or fewer."""
    names = [name.lower() for name in stated]
    places = tuple(names.index(name.lower()) for name in own if name.lower() in names)
    if len(set(places)) < len(own):
        # Code that draws from `random` or `np.random` may have left the generator out.
        places = tuple(range(len(own))) if names[len(own) :] == ["rng"] else ()
    return places if places and places != tuple(range(len(names))) else None


def others(first: Arrangement, trial: Trial, *, is_well_formed: bool) -> Iterator[Arrangement]:
    """The arrangements worth trying, given how the function answered its first call."""
    if trial.first_exchange is None:
        return
    call, reply = trial.first_exchange
    has_x0 = bool(call.args) and np.ndim(call.args[0]) == 2 and (call.args[0][:, 0] == 1).all()
    orders = list(_results(reply.values[0], trial.returns)) if reply.values else []
    if is_well_formed and any(name.lower() == "w" for name in trial.returns):
        # Weights of the right length are in the right place, and have no second x0.
        has_x0, orders = False, [order for order in orders if order[0] == 0 and None not in order]
    for own_x0, results in itertools.product([False, True][: 1 + has_x0], [None, *orders]):
        if own_x0 or results:
            yield first._replace(own_x0=own_x0, results=results)


def _results(value: Any, returns: Sequence[str]) -> Iterator[tuple[int | None, ...]]:
    parts = value if isinstance(value, list) else []
    is_flat = not any(isinstance(part, list) for part in parts)
    if len(returns) <= len(parts) <= _MOST_PARTS and (len(parts) == len(returns) or not is_flat):
        orders = itertools.permutations(range(len(parts)), len(returns))
        yield from (order for order in orders if order != tuple(range(len(parts))))
    if tuple(returns) == ("w", "updates") and value is not None:
        yield (0, None) if parts else (None, 0)
