"""Finds the lines on which one small edit makes a function right. The edit is never shown."""

import functools
from collections.abc import Iterator, Sequence

import numpy as np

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
_LINES_IF_UNSEEN = 1000
_LINES_OF_ANY_RUN, _LINES_PER_NUMBER, _MOST_LINES = 20_000, 10, 200_000
_SURE = 0.99

Try = tuple[int, Case, int]
"""The number of an edit, a case to run it on, and the most lines that the run may take."""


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
        tries = [(edit, case, most_lines) for edit in range(first, first + _EDITS_PER_REQUEST)]
        found = list(_edited(sighting, tries))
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
    # One at a time, since most edits soon fail, and by using up all their lines.
    for case in cases:
        _, answer = next(_edited(sighting, [(edit, case, _lines_for(case))]), (None, None))
        if not (rules := [rule for rule in rules if _gives(rule, case, answer)]):
            return False
    return True


def _lines_for(case: Case) -> int:
    """Enough for plain Python that goes through all of the data at each visit to an example."""
    numbers = case.work * np.size(case.arguments[0])
    return min(_LINES_OF_ANY_RUN + int(_LINES_PER_NUMBER * numbers), _MOST_LINES)


def _readings(sighting: Sighting) -> list[Algorithm]:
    """With lucky coins even doing nothing is right, so random runs get the common readings."""
    subject, is_random = sighting.subject, sighting.case.is_random
    return [rule for rule in subject.allowed if not is_random or rule in subject.common_readings]


def _edited(sighting: Sighting, tries: Sequence[Try]) -> Iterator[tuple[Excerpt, Answer | None]]:
    """The line and the answer of each try, until the edits run out or one stops the child."""
    calls = [Call(case.arguments, (0,), 1.0, watch=Watch(lines, n)) for n, case, lines in tries]
    for (_, case, _), reply in zip(tries, sighting.trial.replay(calls), strict=False):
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
