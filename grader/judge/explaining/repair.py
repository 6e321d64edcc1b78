"""Finds the lines on which one small edit makes a function right. The edit is never shown."""

import functools
from collections.abc import Iterator, Sequence

from grader.judge.case import Answer, Case
from grader.judge.distribution import Algorithm, distribution_of
from grader.judge.explaining.sightings import Sighting, read
from grader.result import Excerpt
from grader.sandbox.calls import Call
from grader.sandbox.trace import Watch

_EDITS_PER_REQUEST, _MOST_EDITS = 40, 240
_MOST_TO_CONFIRM = 6
_MOST_WORK = 1000
"""Longer probes would take too long under a watch."""
_LINES_IF_UNSEEN, _LINES_TO_CONFIRM = 1000, 20_000
_LONG_PROBE, _LINES_OF_A_LONG_PROBE = 50, 200_000
"""From this much work on, plain Python loops may need so many lines without being endless."""
_SURE = 0.99

Try = tuple[int, Case]
"""The number of an edit, and a case to run it on."""


def repaired_line(sighting: Sighting) -> Excerpt | None:
    """Where the edits are that put the example and every probe right, if they share one line.

    Only for functions with no chance in them, whose every answer can be checked.
    """
    lines = set() if sighting.case.is_random else repairable_lines(sighting)
    return next(iter(lines)) if len(lines) == 1 else None


@functools.lru_cache(maxsize=1)
def repairable_lines(sighting: Sighting) -> set[Excerpt]:
    """The lines on which one edit puts the example and every probe right."""
    subject, case, run = sighting.subject, sighting.case, sighting.run
    if not (sighting.is_impossible or (run and not run.ended)):
        return set()
    most_lines = 100 + 3 * len(run.steps) if run else _LINES_IF_UNSEEN
    hopeful: dict[int, Excerpt] = {}
    for first in range(0, _MOST_EDITS, _EDITS_PER_REQUEST):
        tries = [(edit, case) for edit in range(first, first + _EDITS_PER_REQUEST)]
        found = list(_edited(sighting, tries, most_lines))
        for edit, (line, answer) in enumerate(found, start=first):
            if any(_gives(rule, case, answer) for rule in _readings(sighting)):
                hopeful[edit] = line
        if len(found) < len(tries):
            break
    probes = [each for each, _ in subject.opening if each.work <= _MOST_WORK]
    if len(hopeful) > _MOST_TO_CONFIRM:
        halves = probes[len(probes) // 2 :][:3]
        hopeful = {e: line for e, line in hopeful.items() if _is_right(sighting, e, halves)}
    return {line for edit, line in hopeful.items() if _is_right(sighting, edit, probes)}


def _is_right(sighting: Sighting, edit: int, cases: Sequence[Case]) -> bool:
    """Whether one reading gives every answer of the edited function."""
    rules = _readings(sighting)
    # Most edits fail on the first few, so the others are not asked for.
    for batch in cases[:2], cases[2:8], cases[8:]:
        found = list(_edited(sighting, [(edit, case) for case in batch], _LINES_TO_CONFIRM))
        for case, (_, answer) in zip(batch, found, strict=False):
            if rules and not answer and case.work >= _LONG_PROBE:
                again = _edited(sighting, [(edit, case)], _LINES_OF_A_LONG_PROBE)
                answer = next((each for _, each in again), None)
            rules = [rule for rule in rules if _gives(rule, case, answer)]
        if not rules or len(found) < len(batch):
            return False
    return True


def _readings(sighting: Sighting) -> list[Algorithm]:
    """With lucky coins even doing nothing is right, so random runs get the common readings."""
    subject, is_random = sighting.subject, sighting.case.is_random
    return [rule for rule in subject.allowed if not is_random or rule in subject.common_readings]


def _edited(
    sighting: Sighting, tries: Sequence[Try], most_lines: int
) -> Iterator[tuple[Excerpt, Answer | None]]:
    """The line and the answer of each try, until the edits run out or one stops the child."""
    calls = [Call(case.arguments, (0,), 1.0, watch=Watch(most_lines, edit)) for edit, case in tries]
    for (_, case), reply in zip(tries, sighting.trial.replay(calls), strict=False):
        if reply.trace and reply.trace.places:
            answer = read(sighting.subject, reply.values[0], case) if reply.trace.ended else None
            yield reply.trace.places[0].excerpt, answer if isinstance(answer, Answer) else None


def _gives(rule: Algorithm, case: Case, answer: Answer | None) -> bool:
    """Whether the rule is sure to, or on a random case whether it can."""
    distribution = distribution_of(rule, case)
    if not (answer and distribution.chance(answer.values) > (0 if case.is_random else _SURE)):
        return False
    counts = {tally.updates for tally in distribution.tallies_of(answer.values)}
    return answer.updates is None or not counts or answer.updates in counts
