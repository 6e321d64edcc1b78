"""The test for mistakes that nobody foresaw: do the answers come as often as they should?

A Pólya urn starts from the rule's own odds and learns from each answer. How much better it has
predicted them than the rule is a likelihood ratio, so it is valid whenever the sampling stops.
"""

import math
from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from grader.judge.case import Case
from grader.judge.distribution import Algorithm, distribution_of
from grader.judge.evidence import Evidence

T = TypeVar("T")

_PRIOR_SIZES = 2, 16, 128

URNS_PER_CASE = 2 * len(_PRIOR_SIZES)


def surprise(evidence: Evidence, rule: Algorithm, case: Case) -> float:
    """The best urn's log likelihood ratio against `rule`, which allows every answer seen."""
    distribution = distribution_of(rule, case)
    seen = evidence.seen[case]
    if not distribution.exact or seen.total() < 2:
        return 0.0
    tallied = distribution.frequencies({values or (): times for values, times in seen.items()})
    return max((_urn(*each, size) for each in tallied for size in _PRIOR_SIZES), default=0.0)


def _urn(counts: Counter[T], chances: Mapping[T, float], size: float) -> float:
    total = math.lgamma(size) - math.lgamma(size + counts.total())
    for outcome, times in counts.items():
        prior = size * chances[outcome]
        total += math.lgamma(prior + times) - math.lgamma(prior)
        total -= times * math.log(chances[outcome])
    return total
