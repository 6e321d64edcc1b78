"""A rule that is a plain function of its arguments, such as a formula or k nearest neighbours."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from grader.judge.case import Case, Values
from grader.judge.distribution import Algorithm, Distribution
from grader.result import Table
from reference.scoring import Floats


class Function(Algorithm, frozen=True):
    """Its fields are its choices, with the right ones as defaults. A mistake changes one."""

    def run(self, *args: Any, **kwargs: Any) -> Any:
        """What the student's function returns: a number, an array, or a tuple of these.

        None means that it never halts. The parameters have the statement's names.
        """
        raise NotImplementedError

    def working(self, *args: Any, **kwargs: Any) -> Table | None:
        """How `run` gets there, for a student to follow."""
        return None

    def suits(self, settings: dict[str, Any]) -> bool:
        """Whether the assignment allows this way to treat a tie, where it can fix one."""
        return True

    def explore(self, case: Case) -> Distribution:
        parts = parts_of(self, case)
        return Distribution({flattened(parts): 1.0}) if parts else Distribution({}, unfinished=1.0)

    def steps(self, case: Case) -> Table | None:
        return self.working(*case.args.values())


class OpenFunction(Function, frozen=True):
    """One with more right answers than can be listed. `run` gives one, and `odds` judges any."""

    def odds(self, answer: Any, *args: Any, **kwargs: Any) -> float:
        """1 or True if `answer` is right, else 0. For a coin's tosses, their probability."""
        raise NotImplementedError

    def explore(self, case: Case) -> Distribution:
        if not (parts := parts_of(self, case)):
            return super().explore(case)

        @functools.cache
        def odds(values: Values) -> float:
            if len(values) != sum(part.size for part in parts):
                return 0.0
            answer = shaped(values, parts)
            return float(self.odds(answer if len(parts) > 1 else answer[0], *case.args.values()))

        return _JudgedDistribution({flattened(parts): 1.0}, odds=odds)


class _JudgedDistribution(Distribution, kw_only=True):
    """Its one listed answer stands for all that are right."""

    odds: Callable[[Values], float]

    def matches(self, values: Values) -> list[Values]:
        return list(self.chances) if self.odds(values) else []

    def chance(self, values: Values | None) -> float:
        return 0.0 if values is None else self.odds(values)


@functools.lru_cache(maxsize=4096)
def parts_of(rule: Function, case: Case) -> list[Floats]:
    """What `rule` returns, as an array for each item of the tuple. Empty if it never halts."""
    result = rule.run(*case.args.values())
    parts = () if result is None else result if isinstance(result, tuple) else (result,)
    return [np.asarray(part, dtype=float) for part in parts]


def flattened(parts: Sequence[Floats]) -> Values:
    return tuple(value for part in parts for value in part.ravel().tolist())


def shaped(values: Values, like: Sequence[Floats]) -> list[Floats]:
    pieces = np.split(np.array(values), np.cumsum([part.size for part in like])[:-1])
    return [piece.reshape(part.shape) for piece, part in zip(pieces, like, strict=True)]
