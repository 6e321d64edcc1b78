"""Records what each reading and each mistake returns on public cases, for the judge to replay."""

import dataclasses
import itertools
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, TypeVar

import msgspec
import numpy as np
from msgspec.structs import replace

from grader.course.assignment import Task
from grader.judge.case import Case, Tally
from grader.judge.distribution import Algorithm, Distribution, distribution_of
from grader.judge.exercise import Exercise
from grader.judge.mistake import Change, Mistake
from grader.judge.replay.record import (
    RIGHT,
    UNNAMED,
    CaseRecord,
    Counts,
    Listed,
    MistakeRecord,
    Plan,
    Record,
    UnusualRecord,
    Variation,
    packed,
)
from grader.judge.search import separator
from grader.judge.subject import ANY_INPUT
from grader.judge.tags import untagged
from grader.judge.unusual import Unusual
from grader.release.answers import RightAnswers, in_ranges, is_open, listed

T = TypeVar("T")

UNLISTED = "a list of the right answers, such as the `answers` of an OpenFunction"

_GALLERY, _SECOND_LOOK = 10, 2
"""The most cases of each kind."""
_MOST_ANSWERS = 300
"""A probe with more right answers is slow to record, and is left out unless everyone gets it."""
_NEGLIGIBLE = 1e-4
"""A mistake's rarest answers are left out, up to this probability in all."""
_SPARE_UPDATES, _EFFORT = 8, 0.05
_NEARLY_ALL = 0.995
_OPEN_TRIES = 4
_LARGEST_WITH_STEPS = 300
_HIGHEST_COUNT = 20_000
_PLAIN_FIELDS = "label", "message", "idea", "hint", "grave", "last_resort", "clue"
_UNNAMED = {"label": UNNAMED, "message": "Your function returns what no correct program does."}


class Unrecordable(Exception):
    """An exercise cannot be shipped as data. The text completes "it needs …"."""


def record(exercise: Exercise[Any], task: Task, aspects: Collection[str]) -> Record:
    """Records the exercise for the public checks, which read `aspects`. Raises `Unrecordable`."""
    with np.errstate(all="ignore"):
        # A result on the homework's own data could be the answer to a question.
        task = dataclasses.replace(task, data=None, data_file=None)
        recorder = _Recorder(exercise, task, aspects)
        return recorder.record(exercise.unusual(task) if ANY_INPUT in aspects else ())


class _Recorder:
    def __init__(self, exercise: Exercise[Any], task: Task, aspects: Collection[str]) -> None:
        self._subject = subject = exercise.subject(task)
        self._aspects, self._hides = aspects, bool(task.hidden)
        self._right = RightAnswers(subject)
        self._readings: list[Algorithm] = list(subject.readings)
        # Mistakes are recorded under the common readings alone, which keeps a release quick.
        self._bases = self._indices(dict.fromkeys([*subject.common_readings, subject.allowed[0]]))
        self._changes: list[Change] = []
        self._variations = {m: self._numbered(m.variations) for m in subject.mistakes}
        self._cases: list[CaseRecord] = []
        self._places: dict[Case, int | None] = {}
        self._tallies: set[Tally] = set()
        self._other_aspects: dict[str, str] = {}

    def record(self, tries: Sequence[Unusual]) -> Record:
        subject = self._subject
        opening = self._plans(subject.opening, most_answers=np.inf)
        if 2 * len(opening) < len(subject.opening):
            raise Unrecordable(UNLISTED)
        second_look = self._plans(_spread(subject.second_look(), _SECOND_LOOK))
        pool = self._plans((case, 1) for case in self._separating())
        gallery = self._plans((case, 1) for case in _spread(subject.gallery(), _GALLERY))
        # A way of counting is named on the probes, so it needs no runs on the unusual inputs.
        mistakes = list(filter(None, map(self._mistake, subject.mistakes)))
        unusual = list(filter(None, map(self._unusual, tries)))
        loop = [self._keep(case) for case in subject.loop_probes() or () if case]
        return Record(
            returns=list(subject.returns),
            slips=[self._aspect(each) for each in subject.slips],
            most_doubts=subject.most_doubts,
            stand_ins=[self._stand_in(reading) for reading in self._readings],
            common=self._indices(subject.common_readings),
            allowed=self._indices(subject.allowed),
            mistakes=mistakes,
            cases=self._cases,
            opening=opening,
            second_look=second_look + gallery,
            pool=[place for place, _ in pool],
            gallery=[place for place, _ in gallery],
            loop=loop,
            unusual=unusual,
        )

    def _plans(
        self, plans: Iterable[tuple[Case, int]], most_answers: float = _MOST_ANSWERS
    ) -> list[Plan]:
        every = [variation for each in self._variations.values() for variation in each]
        found = []
        for case, runs in plans:
            if case not in self._places:
                plain = self._right.listable(untagged(case))
                is_small = len(distribution_of(self._readings[0], plain).chances) <= most_answers
                self._places[case] = self._add(plain, self._readings, every) if is_small else None
            if (place := self._places[case]) is not None:
                found.append((place, runs))
        return found

    def _separating(self) -> list[Case]:
        """The probes of the pool that best set some mistake apart from a common reading."""
        pool = self._subject.pool
        readings = (self._readings[n] for n in self._bases)
        found = (separator(r, replace(r, **c), pool) for r in readings for c in self._changes)
        best = {each.case for each in found if each}
        return [case for case in pool if case in best]

    def _unusual(self, tried: Unusual) -> UnusualRecord | None:
        """Records an unusual input. Only a right function, or one with a slip, is tried on it."""
        readings = [replace(reading, **tried.assumes) for reading in self._readings]
        rivals = self._numbered(tried.rivals)
        slips = (each for m, each in self._variations.items() if m.aspect in self._subject.slips)
        place = self._add(untagged(tried.case), readings, [*rivals, *itertools.chain(*slips)])
        return None if place is None else UnusualRecord(tried.kind, (place, tried.runs), rivals)

    def _add(
        self, case: Case, readings: list[Algorithm], variations: list[Variation]
    ) -> int | None:
        """Records the case and gives its index, unless its right answers cannot be listed."""
        if not (right := self._right.on(case, readings)):
            return None
        distributions = {(n, RIGHT): each for n, each in enumerate(right)}
        usual = next(iter(right[0].chances))
        self._tallies.update(*(tallies for each in right for tallies in each.tallies.values()))
        brief = _brief(case, readings[self._bases[0]], [right[n] for n in self._bases])
        for n, variation in itertools.product(self._bases, variations):
            if (rule := replace(readings[n], **self._changes[variation.index])) not in readings:
                found = _followed(rule, brief)
                distributions[n, variation.index] = (
                    self._open_answers(rule, case, right) if is_open(found) else _likely(found)
                )
        picture = self._subject.picture(case, usual, None)
        is_small = sum(map(np.size, case.args.values())) <= _LARGEST_WITH_STEPS and not case.times
        steps = {n: readings[n].steps(case) for n in self._bases if is_small}
        return self._keep(
            case,
            picture=picture if picture and picture.reference == usual else None,
            steps={n: table for n, table in steps.items() if table},
            distributions={
                key: msgspec.Raw(msgspec.msgpack.encode(each))
                for key, each in distributions.items()
            },
        )

    def _open_answers(self, rule: Algorithm, case: Case, right: list[Distribution]) -> Distribution:
        """What a mistake with many answers allows: all of it, or at least some right answers."""
        if isinstance(right[0], Listed) and (ranged := in_ranges(rule, case)):
            return ranged
        tried = self._right.candidates(rule, case) or [*right[0].chances][:_OPEN_TRIES]
        return listed(distribution_of(rule, case), tried)

    def _keep(self, case: Case, **results: Any) -> int:
        """Adds the case to the record, with these fields of a `CaseRecord`, and gives its index."""
        self._cases.append(
            CaseRecord(
                args={name: packed(value) for name, value in case.args.items()},
                times=case.times,
                unit=float(case.unit),
                work=float(case.work),
                cpu_seconds=float(case.cpu_seconds),
                form=self._subject.form(case),
                table=self._subject.table(case),
                **results,
            )
        )
        return len(self._cases) - 1

    def _mistake(self, mistake: Mistake) -> MistakeRecord | None:
        """The mistake as data. None for one that only code can recognise."""
        is_public = mistake.grave or self._is_public(mistake.aspect)
        counts = [_counts(way, self._tallies) for way in mistake.counts if is_public]
        if not (mistake.variations or counts):
            return None
        fields = {name: getattr(mistake, name) for name in _PLAIN_FIELDS} if is_public else _UNNAMED
        costs = {
            "aspect": self._aspect(mistake.aspect),
            "hides": [*map(self._aspect, mistake.hides)],
        }
        return MistakeRecord(fields | costs, self._variations[mistake], counts)

    def _is_public(self, aspect: str) -> bool:
        """Any aspect that no public check reads may be what a hidden one looks for."""
        return aspect in self._aspects or not self._hides

    def _aspect(self, name: str) -> str:
        if self._is_public(name):
            return name
        return self._other_aspects.setdefault(name, f"other-{len(self._other_aspects)}")

    def _numbered(self, changes: Sequence[Change]) -> list[Variation]:
        rules = [replace(self._readings[0], **change) for change in changes]
        numbered = enumerate(rules, start=len(self._changes))
        self._changes += changes
        return [Variation(index, rule.is_learning, rule.is_sketch) for index, rule in numbered]

    def _indices(self, readings: Iterable[Algorithm]) -> list[int]:
        return [self._readings.index(reading) for reading in readings]

    def _stand_in(self, reading: Algorithm) -> int:
        def likeness(base: int) -> int:
            fields = reading.__struct_fields__
            return sum(getattr(reading, f) == getattr(self._readings[base], f) for f in fields)

        return max(self._bases, key=likeness)


def _spread(items: Sequence[T], most: int) -> list[T]:
    """So many of them at even steps, with the first and the last."""
    places = np.linspace(0, len(items) - 1, min(most, len(items)))
    return [items[round(place)] for place in places]


def _brief(case: Case, reading: Algorithm, right: list[Distribution]) -> Case:
    """The case as mistakes are followed on it: not much further than a correct program goes."""
    runs = (tally for each in right for tallies in each.tallies.values() for tally in tallies)
    longest = max((tally.updates for tally in runs), default=case.horizon)
    horizon = min(case.horizon, 2 * longest + _SPARE_UPDATES)
    brief = dataclasses.replace(case, horizon=horizon, effort=_EFFORT, stored_as=None)
    while brief.effort < 1 and distribution_of(reading, brief).cut_short:
        brief = dataclasses.replace(brief, effort=2 * brief.effort)
    return dataclasses.replace(brief, effort=min(1, 2 * brief.effort))


def _followed(rule: Algorithm, brief: Case) -> Distribution:
    """Left half listed, a mistake would lose to another that only resembles it, so it gets more."""
    found = distribution_of(rule, brief)
    if found.cut_short and _NEARLY_ALL > found.unfinished > 1 - _NEARLY_ALL:
        return distribution_of(rule, dataclasses.replace(brief, effort=1))
    return found


def _likely(distribution: Distribution) -> Distribution:
    """A mistake's distribution, without its long tail. That can cost a name, never a pass."""
    chances = distribution.chances
    rarest = sorted(chances, key=chances.__getitem__)
    below = itertools.accumulate(map(chances.__getitem__, rarest))
    kept = {values for values, mass in zip(rarest, below, strict=True) if mass > _NEGLIGIBLE}
    return replace(
        distribution,
        chances={values: chance for values, chance in chances.items() if values in kept},
        tallies={values: each for values, each in distribution.tallies.items() if values in kept},
    )


def _counts(way: Callable[[Tally, int], bool], tallies: Iterable[Tally]) -> Counts:
    """Tries every count up to the most visits that each run can have made."""
    found: Counts = {}
    for tally in tallies:
        stretch = int(max(tally.streak or 0, tally.cycle)) + 1
        most = (tally.visits or tally.updates * stretch) + 2 * stretch
        counts = range(-1, min(most, _HIGHEST_COUNT) + 1)
        fits = np.array([False, *(way(tally, count) for count in counts), False])
        edges = np.flatnonzero(np.diff(fits)).reshape(-1, 2) + counts.start
        found[tally] = [(first, after - 1) for first, after in edges.tolist()]
    return found
