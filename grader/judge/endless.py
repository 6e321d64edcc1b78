"""Names the mistake of a program that hangs, or meets its own cap, where a wrong rule never halts.

Hanging alike proves little. The rule must also predict answers that no correct program gives, so
the program is run on probes on which the rule does halt.
"""

import functools
import itertools
from collections.abc import Iterable
from dataclasses import replace

from grader.judge.candidates import Explanation
from grader.judge.case import Case, Values
from grader.judge.distribution import Algorithm, can_give, close, distribution_of
from grader.judge.evidence import Evidence

_CONVINCING = 3
_PROBES_TRIED = 20
_SHORT_RUN = 10
_RARE = 0.01
_HUGE = 1e9


def explain_endless(evidence: Evidence, candidates: Iterable[Explanation]) -> Explanation | None:
    tried = []
    for candidate in candidates:
        if candidate.rule and _fits(evidence, candidate.rule):
            if _telling_matches(evidence, candidate.rule) < _CONVINCING:
                evidence.draw([(case, 1) for case in _telling_probes(evidence, candidate.rule)])
            tried.append((candidate, candidate.rule))
    scores = {rule: _telling_matches(evidence, rule) for _, rule in tried if _fits(evidence, rule)}
    needed = min(_CONVINCING, max([1 if evidence.hangs else _CONVINCING, *scores.values()]))
    stuck = {rule: _hangs_matched(evidence, rule) for rule in scores if scores[rule] >= needed}
    # A temporary array, caught at a chance moment, can match another rule in one hang.
    fitting = [each for each, rule in tried if rule in stuck and stuck[rule] == max(stuck.values())]
    labels = {mistake.label for candidate in fitting for mistake in candidate.mistakes}
    return fitting[0] if len(labels) == 1 else None


def _fits(evidence: Evidence, rule: Algorithm) -> bool:
    """Whether the rule gives the program's answers wherever it halts, and somewhere does not."""
    endless = False
    for position, (case, seen) in enumerate(evidence.seen.items()):
        distribution = distribution_of(rule, case)
        if not all(values and distribution.chance(values) for values in seen):
            if distribution.cut_short and not evidence.hangs:
                continue
            # A rule that never halts at all would fit any program that does.
            if distribution.unfinished < _RARE or not (position or evidence.hangs):
                return False
            endless = True
    return endless


def _telling_matches(evidence: Evidence, rule: Algorithm) -> int:
    """How many different wrong weights the program and the rule both end at, or stick at."""
    matches = set()
    for case, seen in evidence.seen.items():
        distribution = distribution_of(rule, case)
        for values in filter(None, (*seen, *_held(evidence, case))):
            is_match = _sticks_at(rule, case, values) or distribution.chance(values)
            if is_match and not _is_right(evidence, case, values):
                matches.add(values)
    return len(matches)


def _hangs_matched(evidence: Evidence, rule: Algorithm) -> int:
    """In how many hangs the program held weights at which the rule sticks."""
    return sum(
        any(_sticks_at(rule, case, values) for values in _held(evidence, case))
        for case in evidence.hangs
    )


def _held(evidence: Evidence, case: Case) -> Iterable[Values]:
    """The arrays that the program held when it was stopped on this case."""
    return map(tuple, evidence.hangs[case].vectors.values()) if case in evidence.hangs else ()


def _sticks_at(rule: Algorithm, case: Case, values: Values) -> bool:
    stuck = distribution_of(rule, case).stuck
    return any(close(_clipped(weights), _clipped(values)) for weights in stuck)


def _telling_probes(evidence: Evidence, rule: Algorithm) -> Iterable[Case]:
    def tells(case: Case) -> bool:
        distribution = distribution_of(rule, _cut_short(case))
        wrong = (
            p for values, p in distribution.chances.items() if not _is_right(evidence, case, values)
        )
        return distribution.unfinished < _RARE and sum(wrong) > 0.5

    unseen = (case for case in evidence.subject.gallery() if case not in evidence.seen)
    return itertools.islice(filter(tells, itertools.islice(unseen, _PROBES_TRIED)), _CONVINCING)


@functools.lru_cache(maxsize=1024)
def _cut_short(case: Case) -> Case:
    stored_as = case.stored_as and f"{case.stored_as}/short"
    return replace(case, horizon=_SHORT_RUN, stored_as=stored_as)


def _is_right(evidence: Evidence, case: Case, values: Values) -> bool:
    return can_give(evidence.subject.common_readings, case, values)


def _clipped(values: Values) -> Values:
    return tuple(min(max(value, -_HUGE), _HUGE) for value in values)
