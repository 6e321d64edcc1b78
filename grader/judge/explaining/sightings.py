"""Finds a small run that shows a mistake, with a seed by which it can be made again."""

import functools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from msgspec import structs

from grader.judge.case import Answer, Case, Values
from grader.judge.checks.outcome import Failure, failure_from
from grader.judge.checks.trial import Trial
from grader.judge.distribution import Algorithm, distance, distribution_of
from grader.judge.evidence import Evidence
from grader.judge.explaining.examples import LARGEST_EXAMPLE, by_frequency, example
from grader.judge.explaining.run import Run
from grader.judge.frequency import surprise
from grader.judge.mistake import Mistake
from grader.judge.subject import Subject
from grader.judge.tags import untagged, without_tags
from grader.result import Example
from grader.sandbox.calls import Call, FaultKind, Reply
from grader.sandbox.trace import Watch

Shows = Callable[[Case, Answer], bool]
Outcome = tuple[Case, int, Answer | Failure]
"""A case, a seed, and what came of the run."""

STILL_RUNNING = "no result: it was still running"

_FEW_SEEDS, _MANY_SEEDS, _MOST_SEEDS = 6, 200, 2000
_MOST_WORK = 50_000
_CASES_PER_REQUEST = 8
_MOST_SHRINKS = 30
_SHARE_OF_TIME = 0.25
"""Of what a case allows, for each run. A run that is too slow for this only goes unshown."""
_CPU_SECONDS = 2.0
_PLAIN_TO_SEE = 0.2
"""In nats for each run."""
_LINES_OF_A_RUN, _LINES_OF_A_HANG, _LINES_PER_EXAMPLE = 4000, 500, 30
_MOST_EXAMPLES = 500


@dataclass(frozen=True, eq=False)
class Sighting:
    trial: Trial
    subject: Subject
    rules: Sequence[Algorithm]
    """The correct ones to hold it against, those nearest to the student's conventions first."""
    case: Case
    seed: int | None
    """None if the run cannot be made again."""
    outcome: Answer | Failure | None
    """None for a run that never ends."""
    example: Example | None = None
    """What to show if the run cannot be followed step by step."""
    is_impossible: bool = False
    """Whether no correct program gives this answer, or the others along with it."""

    @property
    def answer(self) -> Answer | None:
        return self.outcome if isinstance(self.outcome, Answer) else None

    @functools.cached_property
    def run(self) -> Run | None:
        """The trace of the run, if it ends in the same way when it is watched."""
        if self.seed is None:
            return None
        lines = _LINES_OF_A_HANG if self.outcome is None else _LINES_OF_A_RUN
        rows = len(np.atleast_1d(self.case.arguments[0]))
        watch = Watch(lines + _LINES_PER_EXAMPLE * min(rows, _MOST_EXAMPLES))
        (reply,) = self.trial.replay([Call(self.case.arguments, (self.seed,), 1.0, watch=watch)])
        if not (reply.trace and reply.trace.steps) or reply.trace.ended == (self.outcome is None):
            return None
        if self.answer and self.answer != read(self.subject, reply.values[0], self.case):
            return None
        return Run(reply.trace)


def wrong_answer(
    evidence: Evidence, wrong: Algorithm | None, mistakes: Sequence[Mistake]
) -> Sighting | None:
    """For a function that follows no reading: a hang, an impossible answer, or odd frequencies."""
    subject, rules = evidence.subject, _readings(evidence, wrong)
    for case in sorted(evidence.hangs, key=lambda case: (_has_blank_row(case), case.work))[:2]:
        if found := _hang(evidence.trial, subject, rules, case):
            return found
    # A known rule tells the student's own conventions, so the rare readings need not be ruled out.
    others = subject.common_readings if wrong else subject.readings
    milder = [structs.replace(r, **change) for m in mistakes for change in m.unlike for r in rules]
    found = impossible_answer(evidence, rules, [*others, *milder]) if milder else None
    found = found or impossible_answer(evidence, rules, others, wrong)
    if found or evidence.hangs:
        return found
    if all(len(seen) == 1 and not case.is_random for case, seen in evidence.seen.items()):
        # Single runs have no frequencies, though together they can be too lucky for a coin.
        return impossible_answer(evidence, rules[:1], ())
    found = _odd_frequencies(evidence, rules, wrong)
    # With luck a correct program gives any one of such a function's answers, but never them all.
    return found and replace(found, is_impossible=any(mistake.grave for mistake in mistakes))


def impossible_answer(
    evidence: Evidence,
    rules: Sequence[Algorithm],
    others: Sequence[Algorithm] = (),
    wrong: Algorithm | None = None,
) -> Sighting | None:
    """An answer that none of `rules` gives, nor any of the `others`."""

    def shows(case: Case, answer: Answer) -> bool:
        distributions = (distribution_of(rule, case) for rule in (*rules, *others))
        return not any(each.unfinished or each.chance(answer.values) for each in distributions)

    return smallest(evidence, rules, shows, wrong)


def smallest(
    evidence: Evidence, rules: Sequence[Algorithm], shows: Shows, wrong: Algorithm | None = None
) -> Sighting | None:
    """The first small case with an answer that `shows` the mistake, if some probe had one.

    Where such answers are rare, the `wrong` rule tells which case is worth many runs.
    """
    trial, subject = evidence.trial, evidence.subject

    def first(cases: Iterable[Case], seeds: int = _FEW_SEEDS) -> tuple[Case, int, Answer] | None:
        runs = _runs(trial, subject, () if evidence.hangs else list(cases), seeds)
        return next(((c, s, a) for c, s, a in runs if isinstance(a, Answer) and shows(c, a)), None)

    def odds(case: Case) -> float:
        chances = distribution_of(wrong, case).chances if wrong and case.is_random else {}
        return sum(chances[values] for values in chances if shows(case, Answer(values)))

    def likeliest() -> tuple[Case, int, Answer] | None:
        best = max(subject.gallery(), key=odds, default=None)
        return first([best], _seeds_for(best)) if best and odds(best) else None

    if not (seen := [(case, answer) for case, answer in evidence.answers() if shows(case, answer)]):
        return None
    case, answer = min(seen, key=lambda each: (each[0].tagged, each[0].work))
    if (
        found := first(subject.gallery())
        or likeliest()
        or first([untagged(case)], _seeds_for(case))
    ):
        for _ in range(_MOST_SHRINKS):
            if not (simpler := first(subject.simpler(found[0]))):
                break
            found = simpler
    elif not (evidence.hangs and shows(untagged(case), _plain(answer, case))):
        return None
    case, seed, answer = found or (untagged(case), None, _plain(answer, case))
    shown = example(subject, rules[0], case, answer, seed or 0)
    return Sighting(trial, subject, rules, case, seed, answer, shown, is_impossible=True)


def no_answer(trial: Trial, subject: Subject, case: Case, fault: Failure) -> Sighting | None:
    """For a crash, a hang or a malformed result on `case`: the same fault, on the data shown."""
    rules = _usual(subject, subject.allowed[0])
    if FaultKind.NEVER_HALTS in fault.mistakes:
        return _hang(trial, subject, rules, case)
    if {FaultKind.SYNTAX_ERROR, FaultKind.OUT_OF_MEMORY}.intersection(fault.mistakes):
        return None
    for shown, seed, again in _runs(trial, subject, [*subject.gallery()[:1], untagged(case)]):
        if isinstance(again, Failure) and _kind_and_place(again) == _kind_and_place(fault):
            drawn = example(subject, rules[0], shown, "no usable result")
            return Sighting(trial, subject, rules, shown, seed, again, drawn)
    return None


def any_run(trial: Trial, subject: Subject, share: float = 0.5) -> Sighting | None:
    """A run with a few updates, in which to look for a line when no small case shows a mistake.

    Its case is so far along the gallery.
    """
    gallery = subject.gallery()
    for case, seed, answer in _runs(trial, subject, gallery[int(len(gallery) * share) :][:1], 1):
        return Sighting(trial, subject, _usual(subject, subject.allowed[0]), case, seed, answer)
    return None


def read(subject: Subject, value: object, case: Case) -> Answer | Failure:
    try:
        return subject.read(value, case)
    except Failure as failure:
        return failure


def _hang(trial: Trial, subject: Subject, rules: Sequence[Algorithm], on: Case) -> Sighting | None:
    case = untagged(on)
    if sum(map(np.size, case.args.values())) > LARGEST_EXAMPLE:
        return None
    shown = example(subject, rules[0], case, STILL_RUNNING)
    seeds = range(_FEW_SEEDS if case.is_random else 1)
    tries = (Sighting(trial, subject, rules, case, seed, None, shown) for seed in seeds)
    unwatched = None if on.tagged else Sighting(trial, subject, rules, case, None, None, shown)
    return next((each for each in tries if each.run), unwatched)


def _odd_frequencies(
    evidence: Evidence, rules: Sequence[Algorithm], wrong: Algorithm | None
) -> Sighting | None:
    """The least likely of many runs on a small case, with a table of how often each comes."""
    trial, subject, rule = evidence.trial, evidence.subject, rules[0]

    def is_telling(case: Case) -> bool:
        right = distribution_of(rule, case)
        if wrong is None:
            return len(right.chances) > 2
        return distance(right, distribution_of(wrong, case)) > _PLAIN_TO_SEE

    def promise(case: Case) -> float:
        if wrong is None:
            return surprise(evidence, rule, case)
        return distance(*(distribution_of(each, untagged(case)) for each in (rule, wrong)))

    def counted(case: Case, most: int = _MANY_SEEDS) -> tuple[dict[int, Answer], Example | None]:
        """The runs are new ones, so chance did not help to choose the case."""
        runs = _runs(trial, subject, [case], _seeds_for(case, most))
        answers = {seed: answer for _, seed, answer in runs if isinstance(answer, Answer)}
        seen = Counter[Values | None](answer.values for answer in answers.values())
        return answers, by_frequency(subject, rule, case, seen) if seen else None

    small = next(filter(is_telling, subject.gallery()), None)
    answers, shown = counted(small) if small else ({}, None)
    if not shown:
        _, shown = counted(untagged(max(evidence.seen, key=promise)), _MOST_SEEDS)
    if not (small and answers):
        return (found := any_run(trial, subject, 0)) and replace(found, rules=rules, example=shown)
    right, own = (distribution_of(each, small) for each in (rule, wrong or rule))

    def oddness(seed: int) -> tuple[float, float]:
        chance = right.chance(answers[seed].values)
        return chance / (own.chance(answers[seed].values) or 1), chance

    seed = min(answers, key=oddness)
    return Sighting(trial, subject, rules, small, seed, answers[seed], shown)


def _readings(evidence: Evidence, wrong: Algorithm | None) -> list[Algorithm]:
    """The allowed readings to teach from. The first has the student's own conventions."""
    subject = evidence.subject
    is_steady = all(len(seen) == 1 and not case.is_random for case, seen in evidence.seen.items())

    def likeness(reading: Algorithm) -> tuple[bool, float]:
        if wrong is not None:
            fields = wrong.__struct_fields__
            return True, sum(getattr(reading, f) == getattr(wrong, f) for f in fields)
        found = [(distribution_of(reading, case), answer) for case, answer in evidence.answers()]
        tosses = is_steady and any(distribution.varies for distribution, _ in found)
        return not tosses, sum(distribution.chance(a.values) for distribution, a in found)

    return _usual(subject, max(subject.allowed, key=likeness))


def _usual(subject: Subject, first: Algorithm) -> list[Algorithm]:
    return [*dict.fromkeys([first, *(r for r in subject.common_readings if r in subject.allowed)])]


def _has_blank_row(case: Case) -> bool:
    """An update on such an example changes nothing, and so cannot be seen."""
    return "X" in case.args and not np.atleast_2d(untagged(case).X).any(axis=1).all()


def _seeds_for(case: Case, most: int = _MANY_SEEDS) -> int:
    return max(_FEW_SEEDS, min(most, int(_MOST_WORK / case.work)))


def _kind_and_place(fault: Failure) -> object:
    return fault.mistakes, fault.feedback.excerpt


def _plain(answer: Answer, case: Case) -> Answer:
    return answer._replace(values=without_tags(answer.values, case))


def _runs(
    trial: Trial, subject: Subject, cases: Sequence[Case], seeds: int = _FEW_SEEDS
) -> Iterator[Outcome]:
    """Runs on each case in turn, with seeds from 0 on, until one hangs or the time is used."""
    pending, seconds = list(cases), 0.0
    while pending and seconds < _CPU_SECONDS:
        calls = [
            Call(
                c.arguments, (*range(seeds if c.is_random else 1),), c.cpu_seconds * _SHARE_OF_TIME
            )
            for c in pending[:_CASES_PER_REQUEST]
        ]
        for reply in trial.replay(calls):
            seconds += reply.cpu_seconds
            yield from _outcomes(subject, pending.pop(0), reply)
            if reply.fault and reply.fault.kind is not FaultKind.CRASHED:
                return


def _outcomes(subject: Subject, case: Case, reply: Reply) -> Iterator[Outcome]:
    for seed, value in enumerate(reply.values):
        yield case, seed, read(subject, value, case)
    if reply.fault:
        yield case, len(reply.values), failure_from(reply.fault)
