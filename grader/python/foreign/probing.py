"""Runs the probes of one shape under each way of calling, and judges what comes of it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import msgspec
import numpy as np

from grader.python.foreign import readouts
from grader.python.foreign.arguments import Inputs
from grader.python.foreign.callee import Callee
from grader.python.foreign.conventions import Argument
from grader.python.foreign.learners import names_a_learner
from grader.python.foreign.probes import FAIREST, Outcome, Probe, is_whole_steps, probes
from grader.python.foreign.queries import CallPlan, Convention, Readout
from grader.python.foreign.recorder import Floats, Record

Shape = tuple[int | None, int | None]
"""Rows and features. None stands for any number."""

_LINES_OF_A_CALL = 100
_MANY_PASSES = 50
"""Enough for any probe."""
_PATIENCE = 30


class Prober:
    def __init__(self, callee: Callee, shape: Shape) -> None:
        self.callee, self.shape = callee, shape
        self.probes = probes(callee.goal, *shape)
        self.lines = 0
        """Of the student's code, run so far."""
        self.first_error: str | None = None
        self._runs: dict[tuple[CallPlan, Probe], Record] = {}

    def run(self, plan: CallPlan, probe: Probe) -> Record:
        if (plan, probe) not in self._runs:
            self._run(plan, probe, probe.lines)
        return self._runs[plan, probe]

    def let_finish(self, plan: CallPlan, probe: Probe) -> None:
        """Code that has learned may still have a fixed number of passes to make."""
        run, limit = self.run(plan, probe), _PATIENCE * probe.lines
        if not (run.halted or run.error) and run.lines < limit:
            self._run(plan, probe, limit)

    def readouts(self, plan: CallPlan, probe: Probe) -> list[Readout]:
        return readouts.readouts(self.callee, plan, self.run(plan, probe), probe.X.shape[1])

    def fits(self, plan: CallPlan) -> Iterator["Fit"]:
        """One for each way to read the weights, taken from a run that ends if there is one."""
        probe, second, *_ = self.probes
        if self.run(plan, probe).error:
            return
        if not self.run(plan, probe).halted:
            # An experiment shows only where its weights move.
            self.run(plan, self.probes[FAIREST])
        if not self.run(plan, probe).halted:
            hung = [Fit(self, plan, each) for each in self.readouts(plan, probe)]
            never_ends = hung and all(fit.outcome(probe) <= Outcome.HUNG for fit in hung)
            probe = second if never_ends and self.run(plan, second).halted else probe
        if not self.callee.goal.has_budget or self._heeds_budget(plan):
            yield from (Fit(self, plan, each) for each in self.readouts(plan, probe))

    def _heeds_budget(self, plan: CallPlan) -> bool:
        full = self.run(plan, self.probes[0])
        short = self.run(plan, replace(self.probes[0], budget=1))
        return not full.halted or 1.1 * short.lines < full.lines

    def _run(self, plan: CallPlan, probe: Probe, limit: int) -> None:
        # Each way of calling meets the same luck.
        random.seed(1)
        np.random.seed(1)
        inputs = Inputs(probe.X, probe.y, probe.budget, np.random.default_rng(1), _MANY_PASSES)
        callee, repeated = self.callee, len(self.callee.recorder.repeated)
        run = callee.recorder.record(lambda: callee.call(plan, inputs), callee.left, probe.X, limit)
        if len(callee.recorder.repeated) > repeated:
            self._runs.clear()
            return self._run(plan, probe, limit)
        self._runs[plan, probe] = run
        self.lines += _LINES_OF_A_CALL + min(run.lines, 5 * probe.lines)
        self.first_error = self.first_error or run.error
        return None


@dataclass(frozen=True, eq=False)
class Fit:
    """One way to call the code and to read it, with what it makes of the probes."""

    prober: Prober
    plan: CallPlan
    readout: Readout

    @cached_property
    def outcomes(self) -> list[Outcome]:
        found = []
        for probe in self.prober.probes:
            found.append(self.outcome(probe))
            if found[-1] in (Outcome.MISREAD, Outcome.HUNG):
                break
        return found

    @property
    def worst(self) -> Outcome:
        return min(self.outcomes)

    @property
    def solves(self) -> bool:
        return all(self.outcome(probe) is Outcome.SOLVED for probe in self.prober.probes)

    def weights(self, probe: Probe) -> Floats | None:
        run = self.prober.run(self.plan, probe)
        readout: Readout | None = self.readout
        if not run.halted:
            # It has returned nothing, so its variables must serve.
            found = self.prober.readouts(self.plan, probe)
            readout = next((each for each in found if each.bias == self.readout.bias), None)
        return readouts.weights(readout, run.outputs) if readout else None

    def outcome(self, probe: Probe) -> Outcome:
        prober, plan = self.prober, self.plan
        if self._judge(probe) is Outcome.SOLVED and self._may_be_slow:
            prober.let_finish(plan, probe)
        outcome = self._judge(probe)
        if prober.run(plan, probe).halted:
            return outcome
        # A hang is blamed only on code whose weights show that it has understood its data.
        least = Outcome.STILL if prober.callee.goal.cues.multiplies else Outcome.MOVED
        return Outcome.HUNG if outcome >= least else Outcome.MISREAD

    def finished(self) -> "Fit":
        """Wrong code with many fixed passes only seems to hang, and has a result to be read."""
        if not (Outcome.HUNG in self.outcomes and self._may_be_slow):
            return self
        for probe in self.prober.probes:
            self.prober.let_finish(self.plan, probe)
        fits = self.prober.fits(self.plan)
        return next((fit for fit in fits if fit.readout.bias == self.readout.bias), self)

    @property
    def _may_be_slow(self) -> bool:
        arguments = {argument for _, argument in self.plan.arguments}
        numbers = (s.value for s in self.prober.callee.slots if isinstance(s.value, int))
        has_many = (
            bool({Argument.PASSES, Argument.VISITS} & arguments)
            or max(numbers, default=0) >= _MANY_PASSES
        )
        return (has_many and Argument.NO_CAP not in arguments) or self.plan.per_example

    def _judge(self, probe: Probe) -> Outcome:
        w = None if self.prober.run(self.plan, probe).error else self.weights(probe)
        width = probe.X.shape[1] + (not self.prober.callee.goal.cues.multiplies)
        return Outcome.MISREAD if w is None or w.size != width else probe.outcome(w)

    @property
    def is_guess(self) -> bool:
        callee = self.prober.callee
        pairs = zip(callee.slots, self.plan.arguments, strict=True)
        return any(callee.meanings.is_guess(slot, argument) for slot, (_, argument) in pairs)

    @property
    def is_unsure(self) -> bool:
        """Whether a failure could come of the grader's own choices, and not of the code."""
        callee, prober = self.prober.callee, self.prober
        learner, probe = callee.learner, prober.probes[0]
        is_hidden = readouts.source(self.readout.weights) == "local"
        calls_a_learner = any(names_a_learner(each.name) for each in learner.reach)
        is_used = readouts.is_used(self.readout.weights, callee)
        return bool(
            self.is_guess
            or (callee.goal.has_budget and self._scans_at_a_rate)
            or (self.plan.per_example and not learner.entry.methods)
            or (learner.section and not (learner.opens_data and learner.section.is_alone))
            or (learner.section and calls_a_learner and not self.solves)
            or (is_hidden and callee.goal.has_budget and not is_used)
            or (is_hidden and prober.run(self.plan, probe).starts_again)
        )

    @property
    def _scans_at_a_rate(self) -> bool:
        """Some courses ask for such a pocket, and the judge knows each half of it only alone."""
        callee = self.prober.callee
        is_shuffled = any(slot.kind == "shuffle" for slot in callee.slots)
        found = (self.weights(probe) for probe in self.prober.probes)
        return (is_shuffled or callee.learner.mentions("shuffl|permut")) and any(
            w is not None and not is_whole_steps(w) for w in found
        )

    @cached_property
    def convention(self) -> Convention:
        callee, readout = self.prober.callee, self.readout
        runs = []
        for probe in self.prober.probes:
            run = self.prober.run(self.plan, probe)
            if run.halted and probe.X.shape == self.prober.probes[-1].X.shape:
                w = self.weights(probe)
                updates = probe.updates(w) if probe.updates and w is not None else None
                runs.append((run.outputs, updates))
        if runs and "updates" in callee.goal.cues.returns:
            is_alone = readouts.source(readout.weights) == "local"
            count = readouts.count_key(callee, runs, is_alone=is_alone)
            readout = msgspec.structs.replace(readout, count=count)
        repeated = tuple(callee.recorder.repeated)
        return Convention(callee.learner.entry, self.plan, readout, *self.prober.shape, repeated)
