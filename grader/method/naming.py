"""Names a mistake only if it reproduces the student's answers. A wrong name is worse than none."""

import functools
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from grader.method.case import Case, Values
from grader.method.counting import counts_agree
from grader.method.evidence import Evidence
from grader.method.law import Law, Rule, close, law_of
from grader.method.mistake import Change, Mistake
from grader.method.sequential import challenge, fits_frequencies
from grader.method.subject import Subject

_MISFIT = 8.0
"""At this many nats against it, a rule does not explain the answers."""


@dataclass(frozen=True)
class Explanation:
    mistakes: tuple[Mistake, ...]
    rule: Rule | None = None
    """The wrong rule that the program follows, if that is known."""


def explain(evidence: Evidence) -> Explanation | None:
    """The simplest account of a program that follows no reading of the statement."""
    subject = evidence.subject
    if not evidence.hangs:
        evidence.draw(subject.second_look())
    guessed = _changes(subject, lambda m: m.guesses(evidence) if m.guesses else ())
    sketched = _changes(subject, lambda m: m.sketches(evidence) if m.sketches else ())
    known = _changes(subject, lambda m: m.variations)
    singles = [*_known_singles(subject), *_candidates(subject, ((one,) for one in guessed))]

    def pairs() -> Iterator[Explanation]:
        yield from _known_pairs(subject)
        yield from _candidates(subject, _independent(itertools.product(guessed, known)))

    # A sketch allows so much that, on answers that vary, a second mistake would be conjecture.
    steady = all(len(seen) == 1 for seen in evidence.seen.values())
    with_sketch = _independent(itertools.product(known, sketched if steady else ()))
    return (
        _best_fit(evidence, singles)
        or _by_sign(evidence, last_resort=False)
        or _by_sketch(evidence, _candidates(subject, ((one,) for one in sketched)))
        or _cut_short(evidence, singles)
        or _best_fit(evidence, pairs())
        or _by_sketch(evidence, _candidates(subject, with_sketch))
        or _by_sign(evidence, last_resort=True)
    )


Part = tuple[Mistake, Change]


def _changes(subject: Subject, of: Callable[[Mistake], Iterable[Change]]) -> list[Part]:
    return [(mistake, change) for mistake in subject.mistakes for change in of(mistake)]


def _independent(pairs: Iterable[tuple[Part, Part]]) -> Iterator[tuple[Part, Part]]:
    for (first, one), (second, other) in pairs:
        if first is not second and not (first.grave or second.grave or one.keys() & other.keys()):
            yield (first, one), (second, other)


def _candidates(subject: Subject, combinations: Iterable[Sequence[Part]]) -> Iterator[Explanation]:
    for parts in combinations:
        change = {key: value for _, part in parts for key, value in part.items()}
        mistakes = tuple(sorted((mistake for mistake, _ in parts), key=subject.mistakes.index))
        readings = subject.readings if len(parts) == 1 else subject.common_readings
        for rule in dict.fromkeys(replace(reading, **change) for reading in readings):
            if rule not in subject.readings:
                yield Explanation(mistakes, rule)


@functools.lru_cache(maxsize=16)
def _known_singles(subject: Subject) -> list[Explanation]:
    return list(_candidates(subject, ((one,) for one in _changes(subject, lambda m: m.variations))))


@functools.lru_cache(maxsize=8)
def _known_pairs(subject: Subject) -> list[Explanation]:
    pairs = itertools.combinations(_changes(subject, lambda m: m.variations), 2)
    return list(_candidates(subject, _independent(pairs)))


def _possible(evidence: Evidence, candidates: Iterable[Explanation]) -> list[Explanation]:
    return [c for c in candidates if _likelihood(evidence, c) > -math.inf]


def _likelihood(evidence: Evidence, candidate: Explanation) -> float:
    return evidence.log_likelihood(candidate.rule) if candidate.rule else -math.inf


def _best_fit(evidence: Evidence, candidates: Iterable[Explanation]) -> Explanation | None:
    if evidence.hangs:
        return _cut_short(evidence, candidates)
    field = _possible(evidence, candidates)
    while field := _possible(evidence, field):
        top = max(_likelihood(evidence, candidate) for candidate in field)
        tied = [c for c in field if _likelihood(evidence, c) > top - 1e-6]
        leader = max(tied, key=functools.partial(_preference, evidence))
        assert leader.rule
        rivals = [c.rule for c in field if c.rule and c.mistakes != leader.mistakes]
        if not challenge(evidence, leader.rule, rivals, evidence.subject.pool):
            if _beats_readings(evidence, leader) and fits_frequencies(
                evidence, leader.rule, _MISFIT
            ):
                return leader
            field = [c for c in field if c not in tied]
    return None


def _preference(evidence: Evidence, candidate: Explanation) -> tuple[bool, bool]:
    """Between explanations that give the same weights."""
    assert candidate.rule
    # A rule that leaves an update uncounted is credible only if the counts bear it out.
    blames_count = any(mistake.aspect == "count" for mistake in candidate.mistakes)
    agrees = counts_agree(evidence, candidate.rule)
    has_clue = any(evidence.trial.mentions(mistake.clue) for mistake in candidate.mistakes)
    return agrees or not blames_count, has_clue


def _by_sign(evidence: Evidence, *, last_resort: bool) -> Explanation | None:
    for mistake in evidence.subject.mistakes:
        if mistake.sign and mistake.last_resort == last_resort and mistake.sign(evidence):
            return Explanation((mistake,))
    return None


def _by_sketch(evidence: Evidence, candidates: Iterable[Explanation]) -> Explanation | None:
    field = [] if evidence.hangs else _possible(evidence, candidates)
    leader = max(field, key=functools.partial(_likelihood, evidence), default=None)
    return leader if leader and _beats_readings(evidence, leader) else None


def _beats_readings(evidence: Evidence, candidate: Explanation) -> bool:
    best_reading = max(map(evidence.log_likelihood, evidence.subject.readings))
    return _likelihood(evidence, candidate) > best_reading + _MISFIT


def _cut_short(evidence: Evidence, candidates: Iterable[Explanation]) -> Explanation | None:
    """For a program that hangs, or reaches its own cap, just where a wrong rule never halts."""
    fitting = [c for c in candidates if c.rule and _fits_where_it_halts(evidence, c.rule)]
    if not fitting:
        return None
    common = tuple(m for m in fitting[0].mistakes if all(m in c.mistakes for c in fitting))
    return Explanation(common, fitting[0].rule) if common else None


def _fits_where_it_halts(evidence: Evidence, rule: Rule) -> bool:
    """Hanging alike proves little, so the rule must also match something that is plainly wrong."""
    halted, hung, telling = 0, 0, False
    for case, seen in evidence.seen.items():
        law = law_of(rule, case)
        for values in seen:
            if values is not None and law.chance(values):
                halted += 1
                telling = telling or not _some_reading_gives(evidence, case, values)
                continue
            hung += 1
            if law.unfinished < 0.01 or hung > 2 * halted + 2:
                return False
            telling = telling or _stuck_alike(evidence, case, values, law)
    return telling


def _stuck_alike(evidence: Evidence, case: Case, values: Values | None, law: Law) -> bool:
    held = [values] if values else map(tuple, evidence.hangs[case].vectors.values())
    return any(
        close(_clipped(stuck), _clipped(vector)) and not _some_reading_gives(evidence, case, vector)
        for vector in held
        for stuck in law.stuck
    )


def _some_reading_gives(evidence: Evidence, case: Case, values: Values) -> bool:
    return any(law_of(rule, case).chance(values) for rule in evidence.subject.readings)


def _clipped(values: Values) -> Values:
    return tuple(min(max(value, -1e9), 1e9) for value in values)
