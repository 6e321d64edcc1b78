"""What a student's function has answered so far, and how likely that is under a rule."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from msgspec import msgpack

from grader.judge.case import Answer, Case, Values
from grader.judge.checks.outcome import Failure, failure_from
from grader.judge.checks.returned import Floats
from grader.judge.checks.trial import Runs, Trial
from grader.judge.distribution import Algorithm, distribution_of, whole_distribution
from grader.judge.subject import Subject
from grader.result import Status
from grader.sandbox.calls import Fault, FaultKind, Reply

CPU_SECONDS = 15.0
"""After this much a program is run no more, and what is still undecided is held."""
MOST_WORK = 600_000
DECISIVE_LEAD = 12.0
"""In nats. A program that follows a rival puts it that far behind once in 160,000 times."""
MOST_HANGS, HANGS_PER_DRAW = 12, 4
AFTER_A_HANG = 0.03
"""The first hang settles the verdict. Later ones only help to name it, so they get this share."""
ON_A_SECOND_TRY = 0.1
"""The share of the time that each run gets while the inputs that work are being picked out."""
_MANY_STEPS = _MANY_RUNS = 20
_TIMES_SLOWER = 20


class Breakdown(Failure):
    """A crash or a malformed answer, with the case that caused it."""

    def __init__(self, failure: Failure, case: Case) -> None:
        super().__init__(failure.feedback, *failure.mistakes, status=failure.status)
        self.case = case


class Evidence:
    """Runs a function on cases, keeps its answers, and scores algorithms against them."""

    def __init__(self, trial: Trial, subject: Subject, *, skips_faults: bool = False) -> None:
        """With `skips_faults`, a case on which the function crashes or hangs is set aside."""
        self.trial = trial
        self.subject = subject
        self.skips_faults = skips_faults
        self.more_seconds = 0.0
        """CPU time for each run, beyond what its case allows."""
        self.set_aside: dict[Case, Failure] = {}
        self.seen: dict[Case, Counter[Values | None]] = {}
        """How often each case gave each answer. None is a run that never halted."""
        self.hangs: dict[Case, Fault] = {}
        self.library_fit: str | None = None
        self._answers: dict[Case, dict[Answer, None]] = defaultdict(dict)
        self._cpu_seconds = self._work = 0.0
        self._impossible: set[Algorithm] = set()
        self._dismissed: dict[Algorithm, set[Algorithm]] = defaultdict(set)
        self._scores: dict[Case, dict[Algorithm, float]] = defaultdict(dict)

    @property
    def exhausted(self) -> bool:
        return bool(self.hangs) or self.is_slow or self._work > MOST_WORK

    @property
    def is_slow(self) -> bool:
        return self._cpu_seconds > CPU_SECONDS

    @property
    def repeats_itself(self) -> bool:
        """Whether every run on a case gives one answer, where a correct program's would differ."""
        reading = self.subject.readings[0]
        repeats = [
            seen
            for case, seen in self.seen.items()
            if seen.total() >= _MANY_RUNS and len(distribution_of(reading, case).chances) > 2
        ]
        return bool(repeats) and not self.hangs and all(len(seen) == 1 for seen in repeats)

    def answers(self) -> Iterator[tuple[Case, Answer]]:
        """Each different answer to each case."""
        return ((case, answer) for case, answers in self._answers.items() for answer in answers)

    def drifts(self, case: Case, step: Floats, start: Floats | float = 0) -> bool:
        """Whether the run that hung on `case` held an array many such steps away from `start`."""
        step = step.ravel()
        held = (np.array(array) for array in self.hangs[case].vectors.values())
        for gone in (array - start for array in held if array.shape == step.shape):
            steps = np.dot(gone, step) / np.dot(step, step)
            if steps > _MANY_STEPS and np.allclose(gone / steps, step, rtol=1e-3, atol=1e-3):
                return True
        return False

    def draw(self, plans: Sequence[tuple[Case, int]]) -> None:
        """Runs the function so many times on each case."""
        most_hangs = min(MOST_HANGS, len(self.hangs) + HANGS_PER_DRAW)
        plans = [(case, runs) for case, runs in plans if case not in self.set_aside]
        while plans and len(self.hangs) < most_hangs:
            # The very first run shows how fast the program is.
            first, runs = plans[0]
            batch, rest = (self._affordable(plans), 0) if self.seen else ([(first, 1)], runs - 1)
            replies = self.trial.attempt([self._runs(case, times) for case, times in batch])
            for (case, _), reply in zip(batch, replies, strict=False):
                self._record(case, reply)
            is_answered = first in self.seen and first not in self.hangs
            plans[: len(replies)] = [(first, rest)] if rest and is_answered else []

    def forget(self, case: Case) -> None:
        self.seen.pop(case, None)
        self._answers.pop(case, None)

    def log_likelihood(self, rule: Algorithm) -> float:
        if rule in self._impossible:
            return -math.inf
        total = 0.0
        for case in self.seen:
            total += self.log_likelihood_on(rule, case)
            if total == -math.inf:
                self._impossible.add(rule)
                break
        return total

    def contenders(self, leader: Algorithm, rivals: Iterable[Algorithm]) -> Iterator[Algorithm]:
        """The rivals that the answers have not left far behind.

        Most fall behind on the first few probes, so their other distributions are never worked out.
        """
        dismissed = self._dismissed[leader]
        for rival in itertools.filterfalse(dismissed.__contains__, rivals):
            leads = itertools.accumulate(
                self.log_likelihood_on(leader, case) - self.log_likelihood_on(rival, case)
                for case in self.seen
            )
            if any(lead >= DECISIVE_LEAD for lead in leads):
                dismissed.add(rival)
            else:
                yield rival

    def log_likelihood_on(self, rule: Algorithm, case: Case) -> float:
        scores = self._scores[case]
        if rule not in scores:
            is_right = self.subject.is_stated and rule in self.subject.readings
            distribution, score = (
                (whole_distribution if is_right else distribution_of)(rule, case),
                0.0,
            )
            for values, times in self.seen[case].items():
                if not (chance := distribution.chance(values)):
                    score = -math.inf
                    break
                score += times * math.log(chance)
            scores[rule] = score
        return scores[rule]

    @property
    def _seconds_per_run(self) -> float:
        return self._cpu_seconds / sum(counter.total() for counter in self.seen.values())

    def _runs(self, case: Case, times: int) -> Runs:
        share = AFTER_A_HANG if self.hangs else ON_A_SECOND_TRY if self.skips_faults else 1
        if self.skips_faults and self.seen:
            # By now its speed is known.
            share = min(share, max(AFTER_A_HANG, _TIMES_SLOWER * self._seconds_per_run))
        rounds = self.subject.readings[0].most_rounds(case) if share > AFTER_A_HANG else 0
        return Runs(case.arguments, times, case.cpu_seconds * share + self.more_seconds, rounds)

    def _affordable(self, plans: list[tuple[Case, int]]) -> list[tuple[Case, int]]:
        needed = self._seconds_per_run * sum(n for _, n in plans)
        share = min(1.0, max(0.0, CPU_SECONDS - self._cpu_seconds) / max(needed, 1e-9))
        return [(case, max(1, int(n * share))) for case, n in plans]

    def _record(self, case: Case, reply: Reply) -> None:
        self.library_fit = self.library_fit or reply.library_fit
        self._cpu_seconds += 0 if reply.fault else reply.cpu_seconds
        self._work += case.work * len(reply.values)
        self._scores.pop(case, None)
        try:
            # Runs on a probe give few different values, and reading one is slow.
            times = Counter(map(msgpack.encode, reply.values))
            answers = [self.subject.read(msgpack.decode(value), case) for value in times]
            if reply.fault and (self.skips_faults or reply.fault.kind is not FaultKind.NEVER_HALTS):
                raise failure_from(reply.fault)
        except Failure as failure:
            if self.skips_faults and failure.status is Status.FAILED:
                self._set_aside(case, failure)
            elif not self.hangs or failure.status is Status.NEEDS_REVIEW:
                raise Breakdown(failure, case) from None
            return
        seen = self.seen.setdefault(case, Counter())
        for answer, count in zip(answers, times.values(), strict=True):
            seen[answer.values] += count
        self._answers[case].update(dict.fromkeys(answers))
        if reply.fault:
            seen[None] += 1
            self.hangs[case] = reply.fault

    def _set_aside(self, case: Case, failure: Failure) -> None:
        """Forgets the case, since the runs that happened to end are no fair sample."""
        self.set_aside[case] = failure
        self.forget(case)
        hangs = sum(FaultKind.NEVER_HALTS in each.mistakes for each in self.set_aside.values())
        if hangs > len(self.seen) + HANGS_PER_DRAW:
            raise Breakdown(failure, case)
