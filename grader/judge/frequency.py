"""The test for mistakes that nobody foresaw: do the answers come as often as they should?

A Pólya urn starts from the rule's own odds and learns from each answer. How much better it has
predicted them than the rule is a likelihood ratio, so it is valid whenever the sampling stops.
"""

import math
from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from grader.judge.case import Case, Values
from grader.judge.distribution import Algorithm, Distribution, distribution_of
from grader.judge.evidence import Evidence

T = TypeVar("T")

_PRIOR_SIZES = 2, 16, 128
_LENGTH_BINS = 4

URNS_PER_CASE = 2 * len(_PRIOR_SIZES)


def surprise(evidence: Evidence, rule: Algorithm, case: Case) -> float:
    """The best urn's log likelihood ratio against `rule`, which allows every answer seen."""
    distribution = distribution_of(rule, case)
    seen = evidence.seen[case]
    if not distribution.exact or len(distribution.chances) < 2 or seen.total() < 2:
        return 0.0
    counts: Counter[Values] = Counter()
    for values, times in seen.items():
        for known in distribution.matches(values or ())[:1]:
            counts[known] += times

    # Among hundreds of answers few repeat, but runs that are all too short still share a bin.
    bins = _bins_by_length(distribution)
    bin_chances: dict[int, float] = dict.fromkeys(bins.values(), 0.0)
    bin_counts: Counter[int] = Counter()
    for values, chance in distribution.chances.items():
        bin_chances[bins[values]] += chance
    for values, times in counts.items():
        bin_counts[bins[values]] += times
    return max(
        max(_urn(counts, distribution.chances, size), _urn(bin_counts, bin_chances, size))
        for size in _PRIOR_SIZES
    )


def _urn(counts: Counter[T], chances: Mapping[T, float], size: float) -> float:
    total = math.lgamma(size) - math.lgamma(size + counts.total())
    for outcome, times in counts.items():
        prior = size * chances[outcome]
        total += math.lgamma(prior + times) - math.lgamma(prior)
        total -= times * math.log(chances[outcome])
    return total


def _bins_by_length(distribution: Distribution) -> dict[Values, int]:
    bins, below = {}, 0.0
    for values, chance in distribution.chances.items():
        bins[values] = int(_LENGTH_BINS * (below + chance / 2))
        below += chance
    return bins
