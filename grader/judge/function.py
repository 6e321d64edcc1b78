"""An algorithm that is written as a plain function, such as a formula, k-NN or SGD."""

import functools
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from grader.judge.case import Case, Values
from grader.judge.chance import branches
from grader.judge.checks.returned import Floats
from grader.judge.distribution import Algorithm, Distribution, Frequencies, close
from grader.judge.draws import Draws, TooManyRuns
from grader.judge.form import shaped
from grader.result import Table


class Function(Algorithm, frozen=True):
    """An algorithm written as a plain function, with a field for each choice in it."""

    def run(self, *args: Any, **kwargs: Any) -> Any:
        """What the student's function returns: a number, an array, or a tuple of these.

        None means that it never halts. The parameters have the statement's names. One may be a
        random generator, which `RNG` stands for in a case.
        """
        raise NotImplementedError

    def working(self, *args: Any, **kwargs: Any) -> Table | None:
        """How `run` gets there, for a student to follow."""
        return None

    def suits(self, settings: dict[str, Any]) -> bool:
        """Whether the assignment allows this way to treat a tie, where it can fix one."""
        return True

    def explore(self, case: Case) -> Distribution:
        if not case.is_random:
            parts = parts_of(self, case)
            return (
                Distribution({flattened(parts): 1.0}) if parts else Distribution({}, unfinished=1)
            )
        chances: dict[Values, float] = defaultdict(float)
        try:
            for result, chance in branches(lambda chance: self.run(*case.given(Draws(chance)))):
                # Rounding merges runs that differ only in the order of their additions.
                chances[tuple(np.round(flattened(_parts(result)), 12).tolist())] += chance
        except TooManyRuns:
            return Distribution({}, unfinished=1, cut_short=True)
        endless = chances.pop((), 0)
        return Distribution(dict(chances), unfinished=endless)

    def sample(self, case: Case, runs: int, rng: np.random.Generator) -> Floats:
        """The numbers of so many runs, one run to a row."""
        return np.array([flattened(_parts(self.run(*case.given(rng)))) for _ in range(runs)])

    def steps(self, case: Case) -> Table | None:
        return self.working(*case.given(np.random.default_rng(0)))


class OpenFunction(Function, frozen=True):
    """A function with more right answers than can be listed.

    `run` gives one of them, and `odds` judges any.
    """

    def odds(self, answer: Any, *args: Any, **kwargs: Any) -> float:
        """1 or True if `answer` is right, else 0. For a coin's tosses, their probability."""
        raise NotImplementedError

    def answers(self, *args: Any, **kwargs: Any) -> Sequence[Any] | None:
        """Every right answer, if there are few. A released repository can check only such cases.

        `slice(low, high)` stands for any number from low up to high. `odds` weeds out wrong ones.
        """
        return None

    def explore(self, case: Case) -> Distribution:
        if not (parts := parts_of(self, case)):
            return super().explore(case)

        @functools.cache
        def odds(values: Values) -> float:
            if len(values) != sum(part.size for part in parts):
                return 0.0
            answer = shaped(values, [part.shape for part in parts])
            return float(self.odds(answer if len(parts) > 1 else answer[0], *case.given(None)))

        return _JudgedDistribution({flattened(parts): 1.0}, odds=odds, is_random=case.is_random)


class _JudgedDistribution(Distribution, kw_only=True):
    """Asks `odds` about each answer. Its one listed answer stands for all that are right."""

    odds: Callable[[Values], float]
    is_random: bool

    def frequencies(self, seen: Mapping[Values, int]) -> list[Frequencies]:
        """The counts and odds of the answers seen, which are all that the frequency test needs."""
        counts = Counter[Values]()
        for values, times in seen.items() if self.is_random else ():
            counts[next((known for known in counts if close(known, values)), values)] += times
        return [(counts, {values: self.odds(values) for values in counts})] if counts else []

    def matches(self, values: Values) -> list[Values]:
        return list(self.chances) if self.odds(values) else []

    def chance(self, values: Values | None) -> float:
        return 0.0 if values is None else self.odds(values)


@functools.lru_cache(maxsize=4096)
def parts_of(rule: Function, case: Case) -> list[Floats]:
    """What `rule` returns, as an array for each item of the tuple. Empty if it never halts."""
    return _parts(rule.run(*case.given(np.random.default_rng(0) if case.is_random else None)))


def _parts(result: Any) -> list[Floats]:
    parts = () if result is None else result if isinstance(result, tuple) else (result,)
    return [np.asarray(part, dtype=float) for part in parts]


def flattened(parts: Sequence[Floats]) -> Values:
    return tuple(value for part in parts for value in part.ravel().tolist())
