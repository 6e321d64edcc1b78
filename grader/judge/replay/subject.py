"""Makes of a record what the judge works on: algorithms, cases and mistakes."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from grader.judge.case import Case, Tally, Values
from grader.judge.distribution import Algorithm, Distribution
from grader.judge.form import Form
from grader.judge.function_exercise import IGNORES_INPUT, NOT_RANDOM
from grader.judge.loop import LoopProbes
from grader.judge.mistake import Change, Mistake
from grader.judge.replay.record import (
    RIGHT,
    CaseRecord,
    Counts,
    Listed,
    MistakeRecord,
    Record,
    Variation,
    unpacked,
)
from grader.judge.subject import Subject
from grader.judge.unusual import Unusual
from grader.result import Boundary, Table


@dataclass(frozen=True, eq=False, kw_only=True)
class RecordedCase(Case):
    record: CaseRecord

    @property
    def cpu_seconds(self) -> float:
        return self.record.cpu_seconds


class Recorded(Algorithm, frozen=True):
    """An algorithm that looks its results up. Where none was recorded, it gives no answer."""

    source: str
    """Tells one record's algorithms from another's in the cache."""
    reading: int
    stand_in: int
    index: int = RIGHT
    learning: bool = True
    sketch: bool = False

    def explore(self, case: Case) -> Distribution:
        reading = self.reading if self.index == RIGHT else self.stand_in
        found = _record(case).distributions.get((reading, self.index))
        return msgspec.msgpack.decode(found, type=Listed) if found else Distribution({})

    def steps(self, case: Case) -> Table | None:
        return _record(case).steps.get(self.reading) if self.index == RIGHT else None

    @property
    def is_learning(self) -> bool:
        return self.learning

    @property
    def is_sketch(self) -> bool:
        return self.sketch


@dataclass(frozen=True, eq=False, kw_only=True)
class RecordedSubject(Subject):
    """A subject that looks everything up in a record."""

    unusual: Sequence[Unusual]
    loop: LoopProbes | None

    def form(self, case: Case) -> Form:
        return _record(case).form

    def table(self, case: Case) -> Table:
        return _record(case).table

    def picture(self, case: Case, expected: Values | None, got: Values | None) -> Boundary | None:
        points = _record(case).picture
        return points and msgspec.structs.replace(points, reference=expected, student=got)

    def loop_probes(self) -> LoopProbes | None:
        return self.loop


def subject_of(record: Record, source: str, function: str) -> RecordedSubject:
    readings = [Recorded(source, *pair) for pair in enumerate(record.stand_ins)]
    cases = [
        RecordedCase(
            {name: unpacked(value) for name, value in case.args.items()},
            work=case.work,
            times=case.times,
            unit=case.unit,
            record=case,
        )
        for case in record.cases
    ]
    return RecordedSubject(
        function=function,
        returns=record.returns,
        slips=record.slips,
        most_doubts=record.most_doubts,
        loop=LoopProbes(*(cases[n] for n in record.loop)) if record.loop else None,
        readings=readings,
        common_readings=[readings[n] for n in record.common],
        allowed=[readings[n] for n in record.allowed],
        mistakes=[*map(_mistake, record.mistakes), IGNORES_INPUT, NOT_RANDOM],
        opening=[(cases[n], runs) for n, runs in record.opening],
        second_look=lambda: [(cases[n], runs) for n, runs in record.second_look],
        pool=[cases[n] for n in record.pool],
        small_cases=lambda: [cases[n] for n in record.gallery],
        unusual=[
            Unusual(each.kind, cases[each.plan[0]], each.plan[1], _changes(each.rivals))
            for each in record.unusual
        ],
    )


def _record(case: Case) -> CaseRecord:
    assert isinstance(case, RecordedCase)
    return case.record


def _mistake(record: MistakeRecord) -> Mistake:
    counts = [functools.partial(_gives, way) for way in record.counts]
    return Mistake(**record.fields, variations=_changes(record.variations), counts=counts)


def _changes(variations: list[Variation]) -> list[Change]:
    """The changes that select these variations. All set the same fields, so no two combine."""
    return [msgspec.structs.asdict(variation) for variation in variations]


def _gives(way: Counts, tally: Tally, count: int) -> bool:
    return any(first <= count <= last for first, last in way.get(tally, ()))
