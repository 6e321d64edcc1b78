"""Lists every right answer to a case, even where an algorithm can only judge a given one."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from grader.judge.case import Case, Values
from grader.judge.checks.outcome import Failure
from grader.judge.distribution import (
    Algorithm,
    Distribution,
    distribution_of,
    whole_distribution,
)
from grader.judge.function import OpenFunction, flattened
from grader.judge.replay.record import Listed
from grader.judge.subject import Subject

_MOST_LABELS, _MOST_TRIED = 3, 64


class RightAnswers:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        listed = (self._one_answer(case) for case, _ in subject.opening)
        labels = sorted({value for values in listed for value in values})
        self._labels = labels if len(labels) <= _MOST_LABELS else []

    def listable(self, case: Case) -> Case:
        """The case, with fewer rows if it has too many possible answers to try them all."""
        while self._is_open(case) and self._tries(case) > _MOST_TRIED:
            size = self._tries(case)
            shorter = (each for each in self._subject.simpler(case) if self._tries(each) < size)
            if not (found := next(shorter, None)):
                break
            case = found
        return case

    def on(self, case: Case, readings: Sequence[Algorithm]) -> list[Distribution] | None:
        """Each reading's right answers. None if one might be missing, and so be called wrong."""
        try:
            whole = [whole_distribution(reading, case) for reading in readings]
        except Failure:
            return None
        if not any(map(is_open, whole)):
            return whole
        if all(ranged := [in_ranges(reading, case) for reading in readings]):
            return list(filter(None, ranged))
        candidates = [self.candidates(reading, case) for reading in readings]
        return list(map(listed, whole, candidates)) if all(candidates) else None

    def candidates(self, reading: Algorithm, case: Case) -> list[Values]:
        """Answers among which are all the right ones, or none if they are too many."""
        if given := _given_answers(reading, case):
            return [low for low, _ in given]
        if self._tries(case) > _MOST_TRIED:
            return []
        return list(itertools.product(self._labels, repeat=len(self._one_answer(case))))

    def _one_answer(self, case: Case) -> Values:
        return next(iter(distribution_of(self._subject.readings[0], case).chances), ())

    def _is_open(self, case: Case) -> bool:
        return is_open(distribution_of(self._subject.readings[0], case))

    def _tries(self, case: Case) -> int:
        return int(len(self._labels) ** len(self._one_answer(case)))


def in_ranges(rule: Algorithm, case: Case) -> Listed | None:
    """All that an algorithm allows, if its `answers` gives whole ranges of numbers."""
    given, distribution = _given_answers(rule, case), distribution_of(rule, case)
    if all(low == high for low, high in given):
        return None
    allowed = [(low, high) for low, high in given if distribution.chance(low)]
    return Listed(distribution.chances, ranges=allowed)


def _given_answers(rule: Algorithm, case: Case) -> list[tuple[Values, Values]]:
    """The low and high ends of each of its `answers`. They differ where a part is a slice."""
    given = rule.answers(*case.given(None)) if isinstance(rule, OpenFunction) else None
    results = [each if isinstance(each, tuple) else (each,) for each in given or ()]

    def end(parts: tuple[Any, ...], name: str) -> Values:
        ends = (getattr(part, name) if isinstance(part, slice) else part for part in parts)
        return flattened([np.asarray(each, float) for each in ends])

    return [(end(parts, "start"), end(parts, "stop")) for parts in results]


def is_open(distribution: Distribution) -> bool:
    """Whether it allows answers that it does not list."""
    return type(distribution) is not Distribution


def listed(distribution: Distribution, candidates: Sequence[Values]) -> Distribution:
    """An open distribution as a plain one: its own answer, and the candidates that it allows."""
    odds = {values: distribution.chance(values) for values in (*distribution.chances, *candidates)}
    chances = {values: chance for values, chance in odds.items() if chance}
    return Distribution(chances, exact=math.isclose(sum(chances.values()), 1))
