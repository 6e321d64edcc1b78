"""Runs the probes of one shape under each way of calling, and judges what comes of it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import msgspec
import numpy as np

from grader.python.foreign import readings
from grader.python.foreign.callee import Callee
from grader.python.foreign.conventions import Gift
from grader.python.foreign.gifts import Floats, Inputs
from grader.python.foreign.orders import Calling, Convention, Reading
from grader.python.foreign.probes import Outcome, Probe, probes
from grader.python.foreign.tracer import Run, traced

Shape = tuple[int | None, int | None]
"""Rows and features. None stands for any number."""

_LINES_OF_A_CALL = 100
_MANY_PASSES = 50
"""Enough for any probe."""
_PATIENCE = 30


class Bench:
    def __init__(self, callee: Callee, shape: Shape) -> None:
        self.callee, self.shape = callee, shape
        self.probes = probes(callee.goal, *shape)
        self.lines = 0
        """Of the student's code, run so far."""
        self.first_error: str | None = None
        self._runs: dict[tuple[Calling, Probe], Run] = {}

    def run(self, calling: Calling, probe: Probe) -> Run:
        if (calling, probe) not in self._runs:
            self._run(calling, probe, probe.lines)
        return self._runs[calling, probe]

    def let_finish(self, calling: Calling, probe: Probe) -> None:
        """Code that has learned may still have a fixed number of passes to make."""
        run, limit = self.run(calling, probe), _PATIENCE * probe.lines
        if not (run.halted or run.error) and run.lines < limit:
            self._run(calling, probe, limit)

    def readings(self, calling: Calling, probe: Probe) -> list[Reading]:
        outputs = self.run(calling, probe).outputs
        return readings.readings(self.callee, calling, outputs, probe.X.shape[1])

    def fits(self, calling: Calling) -> Iterator["Fit"]:
        """One for each way to read the weights, taken from a run that ends if there is one."""
        probe, second, *_ = self.probes
        if self.run(calling, probe).error:
            return
        if not self.run(calling, probe).halted:
            hung = [Fit(self, calling, each) for each in self.readings(calling, probe)]
            never_ends = hung and all(fit.outcome(probe) <= Outcome.HUNG for fit in hung)
            probe = second if never_ends and self.run(calling, second).halted else probe
        if not self.callee.goal.has_budget or self._heeds_budget(calling):
            yield from (Fit(self, calling, each) for each in self.readings(calling, probe))

    def _heeds_budget(self, calling: Calling) -> bool:
        full = self.run(calling, self.probes[0])
        short = self.run(calling, replace(self.probes[0], budget=1))
        return not full.halted or 1.1 * short.lines < full.lines

    def _run(self, calling: Calling, probe: Probe, limit: int) -> None:
        # Each way of calling meets the same luck.
        random.seed(1)
        np.random.seed(1)
        inputs = Inputs(probe.X, probe.y, probe.budget, np.random.default_rng(1), _MANY_PASSES)
        run = self._runs[calling, probe] = traced(lambda: self.callee.call(calling, inputs), limit)
        self.lines += _LINES_OF_A_CALL + min(run.lines, 5 * probe.lines)
        self.first_error = self.first_error or run.error


@dataclass(frozen=True, eq=False)
class Fit:
    """One way to call the code and to read it, with what it makes of the probes."""

    bench: Bench
    calling: Calling
    reading: Reading

    @cached_property
    def outcomes(self) -> list[Outcome]:
        found = []
        for probe in self.bench.probes:
            found.append(self.outcome(probe))
            if found[-1] in (Outcome.MISREAD, Outcome.HUNG):
                break
        return found

    @property
    def worst(self) -> Outcome:
        return min(self.outcomes)

    @property
    def solves(self) -> bool:
        return all(self.outcome(probe) is Outcome.SOLVED for probe in self.bench.probes)

    def weights(self, probe: Probe) -> Floats | None:
        run = self.bench.run(self.calling, probe)
        reading: Reading | None = self.reading
        if not run.halted:
            # It has returned nothing, so its variables must serve.
            found = self.bench.readings(self.calling, probe)
            reading = next((each for each in found if each.bias == self.reading.bias), None)
        return readings.weights(reading, run.outputs) if reading else None

    def outcome(self, probe: Probe) -> Outcome:
        bench, calling = self.bench, self.calling
        if self._judge(probe) is Outcome.SOLVED and self._may_be_slow:
            bench.let_finish(calling, probe)
        outcome = self._judge(probe)
        if bench.run(calling, probe).halted:
            return outcome
        # A hang is blamed only on code whose weights show that it has understood its data.
        least = Outcome.STILL if bench.callee.goal.cues.multiplies else Outcome.MOVED
        return Outcome.HUNG if outcome >= least else Outcome.MISREAD

    def finished(self) -> "Fit":
        """Wrong code with many fixed passes only seems to hang, and has a result to be read."""
        if not (Outcome.HUNG in self.outcomes and self._may_be_slow):
            return self
        for probe in self.bench.probes:
            self.bench.let_finish(self.calling, probe)
        fits = self.bench.fits(self.calling)
        return next((fit for fit in fits if fit.reading.bias == self.reading.bias), self)

    @property
    def _may_be_slow(self) -> bool:
        gifts = {gift for _, gift in self.calling.gifts}
        numbers = (s.value for s in self.bench.callee.slots if isinstance(s.value, int))
        has_many = (
            bool({Gift.PASSES, Gift.VISITS} & gifts) or max(numbers, default=0) >= _MANY_PASSES
        )
        return has_many and Gift.NO_CAP not in gifts

    def _judge(self, probe: Probe) -> Outcome:
        w = None if self.bench.run(self.calling, probe).error else self.weights(probe)
        width = probe.X.shape[1] + (not self.bench.callee.goal.cues.multiplies)
        return Outcome.MISREAD if w is None or w.size != width else probe.outcome(w)

    @property
    def is_guess(self) -> bool:
        callee = self.bench.callee
        pairs = zip(callee.slots, self.calling.gifts, strict=True)
        return any(callee.meanings.is_guess(slot, gift) for slot, (_, gift) in pairs)

    @cached_property
    def convention(self) -> Convention:
        callee, reading = self.bench.callee, self.reading
        runs = []
        for probe in self.bench.probes:
            run = self.bench.run(self.calling, probe)
            if run.halted and probe.X.shape == self.bench.probes[-1].X.shape:
                w = self.weights(probe)
                updates = probe.updates(w) if probe.updates and w is not None else None
                runs.append((run.outputs, updates))
        if runs and "updates" in callee.goal.cues.returns:
            is_alone = not readings.is_exposed(reading, callee)
            count = readings.count_key(callee, runs, is_alone=is_alone)
            reading = msgspec.structs.replace(reading, count=count)
        return Convention(callee.learner.entry, self.calling, reading, *self.bench.shape)
