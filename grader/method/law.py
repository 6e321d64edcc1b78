"""A rule, and the exact distribution of its answers on one case."""

import math
import re

from msgspec import Struct

from grader.cache import cached
from grader.method.case import Case, Tally, Values
from grader.result import Table

_RELATIVE, _ABSOLUTE = 1e-5, 1e-6
_MOST_LAWS = 10_000
"""For one case. Rules with a parameter read off a student's answers have no end."""


class Law(Struct):
    chances: dict[Values, float]
    """Shorter runs come first."""
    tallies: dict[Values, set[Tally]] = {}
    unfinished: float = 0.0
    """The probability of not halting within the case's horizon."""
    stuck: list[Values] = []
    """Where some of those runs were by then."""
    exact: bool = True
    """If not, it says which answers can come, but not how often."""

    def matches(self, values: Values) -> list[Values]:
        """The answers of this law that `values` equals, up to float32's rounding, nearest first."""
        if values in self.chances:
            return [values]
        # A glance at the last value spares nearly all of the full comparisons.
        last = values[-1] if values else 0
        reach = 2 * max(_RELATIVE * abs(last), _ABSOLUTE)
        low, high = last - reach, last + reach
        near = (k for k in self.chances if k and low <= k[-1] <= high and close(k, values))
        return sorted(near, key=lambda known: math.dist(known, values))

    def chance(self, values: Values | None) -> float:
        """None stands for a run that never halts."""
        if values is None:
            return self.unfinished
        return self.chances.get(values) or sum(self.chances[v] for v in self.matches(values))

    def tallies_of(self, values: Values) -> set[Tally]:
        return {tally for known in self.matches(values) for tally in self.tallies.get(known, ())}


class Rule(Struct, frozen=True, cache_hash=True):
    """An algorithm whose fields are its choices. A mistake is the same rule with one changed."""

    def explore(self, case: Case) -> Law:
        raise NotImplementedError

    def steps(self, case: Case) -> Table | None:
        """One run, step by step, to teach from."""
        return None

    @property
    def name(self) -> str:
        """The same in every process."""
        return re.sub(r" at 0x\w+", "", repr(self))


def law_of(rule: Rule, case: Case) -> Law:
    known: dict[Rule, Law] = case.laws
    if rule not in known:
        if len(known) >= _MOST_LAWS:
            known.clear()
        known[rule] = _work_out(rule, case)
    return known[rule]


def _work_out(rule: Rule, case: Case) -> Law:
    # Functions that are made on the fly have no name that tells them apart.
    if case.stored_as is None or re.search("<lambda>|<locals>", rule.name):
        return rule.explore(case)
    return cached(("law", case.stored_as, rule.name), lambda: rule.explore(case), Law)


def close(known: Values, values: Values) -> bool:
    if len(known) != len(values):
        return False
    # Twice as fast as `all`.
    for a, b in zip(known, values, strict=True):
        if not math.isclose(a, b, rel_tol=_RELATIVE, abs_tol=_ABSOLUTE):
            return False
    return True


def distance(first: Law, second: Law) -> float:
    """About how many nats of evidence one run gives: four times the Bhattacharyya distance."""
    shared = math.sqrt(first.unfinished * second.unfinished) + sum(
        math.sqrt(chance * second.chances.get(values, 0))
        for values, chance in first.chances.items()
    )
    return max(0.0, -4 * math.log(max(shared, 0.01)))
