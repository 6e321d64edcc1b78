"""A rule, and the exact distribution of its answers on one case."""

import functools
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from msgspec import Struct, structs

from grader.cache import cached
from grader.judge.case import Case, Tally, Values
from grader.judge.checks.outcome import Failure
from grader.result import Status, Table

if TYPE_CHECKING:
    from grader.judge.explaining.explain import Study
    from grader.judge.explaining.sightings import Sighting

_RELATIVE, _ABSOLUTE = 1e-5, 1e-6
_MOST_KEPT = 70_000
"""Answers in all of the distributions in memory. Each takes about a kilobyte."""
_LENGTH_BINS = 4
_MORE_STEPS, _MORE_EFFORT = 20, 100
_NEGLIGIBLE = 1e-15
"""A correct program meets so unlikely an answer far less often than any risk allows."""

_kept: WeakKeyDictionary[Case, int] = WeakKeyDictionary()

Frequencies = tuple[Counter[Any], Mapping[Any, float]]
"""How often each outcome came, and its probability."""


class Distribution(Struct):
    """Every answer that an algorithm can give on one case, with its probability."""

    chances: dict[Values, float]
    """Shorter runs come first."""
    tallies: dict[Values, set[Tally]] = {}
    unfinished: float = 0.0
    """The probability of not halting within the case's horizon."""
    stuck: list[Values] = []
    """Where some of those runs were by then."""
    exact: bool = True
    """If not, it says which answers can come, but not how often."""
    cut_short: bool = False
    """Whether it had too many states to follow, so that answers may be missing from it."""

    @property
    def varies(self) -> bool:
        return len(self.chances) > 1

    def matches(self, values: Values) -> list[Values]:
        """The listed answers that `values` equals, up to float32's rounding, nearest first."""
        if values in self.chances:
            return [values]
        # A glance at the last value spares nearly all of the full comparisons.
        last = values[-1] if values else 0
        reach = 2 * max(_RELATIVE * abs(last), _ABSOLUTE)
        low, high = last - reach, last + reach
        near = (k for k in self.chances if k and low <= k[-1] <= high and close(k, values))
        return sorted(near, key=lambda known: math.dist(known, values))

    def chance(self, values: Values | None) -> float:
        """The probability of these values. None stands for a run that never halts."""
        if values is None:
            return self.unfinished
        return self.chances.get(values) or sum(self.chances[v] for v in self.matches(values))

    def frequencies(self, seen: Mapping[Values, int]) -> list[Frequencies]:
        """How often each answer was seen, and each range of lengths, beside how often it should."""
        if not self.varies:
            return []
        counts = Counter[Values]()
        for values, times in seen.items():
            counts.update(dict.fromkeys(self.matches(values)[:1], times))
        # Among hundreds of answers few repeat, but runs that are all too short still share a bin.
        bin_chances: dict[int, float] = defaultdict(float)
        bin_counts, below = Counter[int](), 0.0
        for values, chance in self.chances.items():
            place, below = int(_LENGTH_BINS * (below + chance / 2)), below + chance
            bin_chances[place] += chance
            if values in counts:
                bin_counts[place] += counts[values]
        return [(counts, self.chances), (bin_counts, bin_chances)]

    def tallies_of(self, values: Values) -> set[Tally]:
        return {tally for known in self.matches(values) for tally in self.tallies.get(known, ())}


class Algorithm(Struct, frozen=True, cache_hash=True):
    """An algorithm whose fields are its choices. A mistake is the same rule with one changed."""

    def explore(self, case: Case) -> Distribution:
        raise NotImplementedError

    def steps(self, case: Case) -> Table | None:
        """One run, step by step, to teach from."""
        return None

    def moves_like(self) -> "Algorithm":
        """An algorithm that takes the same steps, and can `study` a student's run."""
        return self

    def study(self, sighting: "Sighting", own: Sequence["Algorithm"]) -> "Study | None":
        """Reads the student's steps out of a traced run. `own` are the rules that they follow."""
        return None

    def most_rounds(self, case: Case) -> int:
        """More rounds than any loop of a right program makes on this case. 0 if that is unknown."""
        return 0

    @property
    def is_sketch(self) -> bool:
        """Whether it allows all that some mistake can return, but not with the true odds."""
        return False

    @property
    def is_learning(self) -> bool:
        """Whether this rule, right or wrong, tests examples and acts on what it finds."""
        return True

    @property
    def name(self) -> str:
        """Its name in the cache: the same in every process, and another once its code is edited."""
        return _name(self)

    @property
    def can_be_cached(self) -> bool:
        """Whether `name` tells it apart, which it cannot for a function made on the fly."""
        return not re.search("<lambda>|<locals>", self.name)

    def distribution(self, case: Case) -> Distribution:
        """What `explore` finds, worked out once."""
        return distribution_of(self, case)

    def chance(self, case: Case, values: Values) -> float:
        """The probability of these values, counting the runs that were not followed to the end."""
        distribution = distribution_of(self, case)
        return distribution.chance(values) + distribution.unfinished


@functools.lru_cache(maxsize=4096)
def _name(rule: Algorithm) -> str:
    return f"{_described(type(rule))}({', '.join(map(_described, structs.astuple(rule)))})"


def _described(value: object) -> str:
    if callable(value) and hasattr(value, "__qualname__"):
        return f"{value.__module__}.{value.__qualname__}"
    return "<locals>" if callable(value) else repr(value)


def distribution_of(rule: Algorithm, case: Case) -> Distribution:
    known: dict[Algorithm, Distribution] = case.distributions
    if rule not in known:
        known[rule] = _work_out(rule, case)
        _kept[case] = _kept.get(case, 0) + 1 + len(known[rule].chances)
    return known[rule]


def can_give(rules: Sequence[Algorithm], case: Case, values: Values) -> bool:
    """Whether some of these rules has this answer among its own."""
    return any(distribution_of(rule, case).chance(values) for rule in rules)


def make_room() -> None:
    """Forgets the distributions in memory if they are many. The slow ones are on disk as well."""
    if sum(_kept.values()) > _MOST_KEPT:
        for case in _kept:
            case.distributions.clear()
        _kept.clear()


def whole_distribution(rule: Algorithm, case: Case) -> Distribution:
    """The distribution of a rule that always halts, with every answer in it, so that it can accuse.

    If even a hundredfold effort cannot list the answers, the work is held.
    """
    distribution = distribution_of(rule, case)
    if distribution.unfinished > _NEGLIGIBLE:
        horizon = case.horizon * (1 if distribution.cut_short else _MORE_STEPS)
        stored_as = case.stored_as and f"{case.stored_as}/whole"
        longer = replace(case, horizon=horizon, effort=_MORE_EFFORT, stored_as=stored_as)
        distribution = case.distributions[rule] = _work_out(rule, longer)
    if distribution.unfinished > _NEGLIGIBLE:
        message = "The grader could not work out every result that a correct program may give."
        raise Failure(message, status=Status.NEEDS_REVIEW)
    return distribution


def _work_out(rule: Algorithm, case: Case) -> Distribution:
    if case.stored_as is None or not rule.can_be_cached:
        return rule.explore(case)
    return cached(
        ("distribution", case.stored_as, rule.name), lambda: rule.explore(case), Distribution
    )


def close(known: Values, values: Values) -> bool:
    if len(known) != len(values):
        return False
    # Twice as fast as `all`.
    for a, b in zip(known, values, strict=True):
        if not math.isclose(a, b, rel_tol=_RELATIVE, abs_tol=_ABSOLUTE):
            return False
    return True


def distance(first: Distribution, second: Distribution) -> float:
    """About how many nats of evidence one run gives: four times the Bhattacharyya distance."""
    shared = math.sqrt(first.unfinished * second.unfinished) + sum(
        math.sqrt(chance * second.chances.get(values, 0))
        for values, chance in first.chances.items()
    )
    return max(0.0, -4 * math.log(max(shared, 0.01)))
