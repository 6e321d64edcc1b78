"""Draws runs until every reading of the statement is refuted, or one has outlasted its rivals.

A reading is refuted when one of a fixed list of alternatives has predicted the answers
`len(list) / risk` times better. By Ville's inequality that happens to the true reading with
probability at most `risk`, however the probes are chosen and whenever the drawing stops.
"""

import functools
import math
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from grader.judge.case import Case
from grader.judge.distribution import Algorithm, distribution_of
from grader.judge.evidence import Evidence
from grader.judge.frequency import URNS_PER_CASE, surprise
from grader.judge.search import Separator, separator
from grader.judge.subject import Subject

_SUSPICIOUS = 2.0
_REPEATS = 8


def standing_readings(evidence: Evidence, risk: float) -> list[Algorithm]:
    """The readings that the program may follow, likeliest first. Empty if it is wrong."""
    subject = evidence.subject
    return _outlast(evidence, subject.readings, functools.partial(_variations, subject), risk)


def standing_tie_rules(
    evidence: Evidence, standing: Sequence[Algorithm], risk: float
) -> list[Algorithm]:
    """Those of the `standing` readings that the settings allow and the program may follow."""
    subject = evidence.subject
    allowed = [rule for rule in standing if rule in subject.allowed]
    others = [rule for rule in standing if rule not in subject.allowed]
    if not others:
        return allowed
    return _outlast(evidence, allowed, lambda _: others, risk)


def fits_frequencies(evidence: Evidence, rule: Algorithm, threshold: float) -> bool:
    """Draws more runs wherever the frequencies look odd, until that is settled."""
    while evidence.log_likelihood(rule) > -math.inf:
        nats, case = _most_surprising(evidence, rule)
        if nats < _SUSPICIOUS or nats >= threshold or evidence.exhausted:
            return nats < threshold
        evidence.draw([(case, evidence.seen[case].total())])
    return False


def repeat_flukes(evidence: Evidence, rule: Algorithm, below: float = -8) -> bool:
    """Draws again where the only answer has a log likelihood `below` this.

    One unlikely answer gives the frequency test nothing to count. False if there is none.
    """
    flukes = [
        (case, _REPEATS // 2)
        for case, seen in evidence.seen.items()
        if seen.total() == 1 and evidence.log_likelihood_on(rule, case) < below
    ]
    if not flukes or evidence.exhausted:
        return False
    evidence.draw(flukes)
    return True


def challenge(evidence: Evidence, leader: Algorithm, rivals: Iterable[Algorithm]) -> bool:
    """Draws runs against the likeliest rival that is not yet dismissed. False if there is none."""
    found = None if evidence.exhausted else _next_challenge(evidence, leader, rivals)
    if found:
        evidence.draw([found.plan])
    return bool(found)


def undecided_aspects(evidence: Evidence, reading: Algorithm) -> set[str]:
    """The aspects with a known mistake that more runs would be needed to rule out."""
    subject = evidence.subject
    rivals = set(_variations(subject, reading))
    return {
        mistake.aspect
        for mistake in subject.mistakes
        for rule in (replace(reading, **change) for change in mistake.variations)
        if rule in rivals and _next_challenge(evidence, reading, [rule])
    }


def _next_challenge(
    evidence: Evidence, leader: Algorithm, rivals: Iterable[Algorithm]
) -> Separator | None:
    ahead = evidence.log_likelihood(leader)
    for rival in sorted(evidence.contenders(leader, rivals), key=evidence.log_likelihood)[::-1]:
        found = separator(leader, rival, evidence.subject.pool)
        is_usable = found and found.case not in evidence.set_aside
        if found and is_usable and ahead - evidence.log_likelihood(rival) < found.lead:
            return found
    return None


def _outlast(
    evidence: Evidence,
    readings: Sequence[Algorithm],
    rivals_of: Callable[[Algorithm], Sequence[Algorithm]],
    risk: float,
) -> list[Algorithm]:
    threshold = math.log(_alternatives(evidence.subject) / risk)
    standing = list(readings)
    while standing := [rule for rule in standing if evidence.log_likelihood(rule) > -math.inf]:
        standing.sort(key=evidence.log_likelihood, reverse=True)
        leader, rivals = standing[0], rivals_of(standing[0])
        best = own = evidence.log_likelihood(leader)
        for rival in evidence.contenders(leader, rivals):
            if (best := max(best, evidence.log_likelihood(rival))) - own >= threshold:
                break
        standing = [rule for rule in standing if best - evidence.log_likelihood(rule) < threshold]
        # Against a rival that fits as badly, only the frequencies would end the challenges.
        if leader in standing and _surprise_where_most_run(evidence, leader) >= threshold:
            standing.remove(leader)
        elif leader in standing and not challenge(evidence, leader, rivals):
            runs = _runs(evidence)
            _repeat_tosses(evidence, leader)
            if not fits_frequencies(evidence, leader, threshold):
                standing.remove(leader)
            elif _runs(evidence) == runs:
                break
    return standing


def _repeat_tosses(evidence: Evidence, rule: Algorithm) -> None:
    """Draws more runs where the rule has chance in it, since one run there proves little."""
    if not evidence.exhausted and all(seen.total() < _REPEATS for seen in evidence.seen.values()):
        varied = [case for case in evidence.seen if distribution_of(rule, case).varies]
        evidence.draw([(case, _REPEATS) for case in varied[:_REPEATS]])


def _most_surprising(evidence: Evidence, rule: Algorithm) -> tuple[float, Case]:
    scored = ((surprise(evidence, rule, case), case) for case in evidence.seen)
    return max(scored, key=lambda pair: pair[0])


def _surprise_where_most_run(evidence: Evidence, rule: Algorithm) -> float:
    case = max(evidence.seen, key=lambda case: evidence.seen[case].total(), default=None)
    return surprise(evidence, rule, case) if case else 0


def _runs(evidence: Evidence) -> int:
    return sum(counter.total() for counter in evidence.seen.values())


@functools.lru_cache(maxsize=256)
def _variations(subject: Subject, reading: Algorithm) -> Sequence[Algorithm]:
    changes = (change for mistake in subject.mistakes for change in mistake.variations)
    varied = dict.fromkeys(replace(reading, **change) for change in changes)
    return [rule for rule in varied if rule not in subject.readings]


def _alternatives(subject: Subject) -> int:
    rules = len(subject.readings) * (1 + sum(len(m.variations) for m in subject.mistakes))
    cases = len(subject.opening) + len(subject.pool)
    return rules + URNS_PER_CASE * cases
