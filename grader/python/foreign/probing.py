"""Runs the probes under each way of calling a learner, and counts what that costs."""

import ast
import random
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace as amend

from grader.python.foreign.arguments import Inputs
from grader.python.foreign.callee import Callee
from grader.python.foreign.conventions import Argument
from grader.python.foreign.probes import Probe
from grader.python.foreign.queries import CallPlan
from grader.python.foreign.recorder import Record
from grader.python.foreign.updates import Updates, updates_in

_WORK_OF_A_CALL, _IDLING = 300, 3000
_MANY_PASSES = 50
"""Enough for any probe."""
_WORK_OF_FIXED_PASSES = 200_000
_OF_SIZE = ValueError, IndexError, AssertionError, SystemExit, Exception
_FIRST_DRAWS = random.Random(1).random(), np.random.RandomState(1).random()


class Run(NamedTuple):
    """What the code did on one probe."""

    probe: Probe
    record: Record
    updates: Updates | None
    has_drawn: bool
    """Whether it used Python's or numpy's random numbers."""


class Prober:
    def __init__(self, callee: Callee) -> None:
        self.callee = callee
        self.work = 0
        """What the runs so far have cost."""
        self.errors: dict[CallPlan, BaseException] = {}
        self._has_while = any(isinstance(node, ast.While) for node in callee.learner.nodes)

    def run(self, plan: CallPlan, probe: Probe) -> Run:
        callee, recorder = self.callee, self.callee.recorder
        # Each way of calling meets the same luck.
        random.seed(1)
        np.random.seed(1)
        repeated = len(recorder.repeated)
        inputs = Inputs(probe.X, probe.y, probe.budget, np.random.default_rng(1), _MANY_PASSES)
        limit = self._limit(plan, probe)
        record = recorder.record(lambda: callee.call(plan, inputs), callee.left, probe.X, limit)
        if len(recorder.repeated) > repeated:
            # Now that its experiment is known, it can be stopped after the first run.
            return self.run(plan, probe)
        if record.error:
            self.errors.setdefault(plan, record.error)
        updates = updates_in(record, probe)
        # Code that ends and has learned nothing is seldom a learner that is wrongly called.
        is_idle = record.halted and not updates
        self.work += _WORK_OF_A_CALL + min(record.work, probe.work) + _IDLING * is_idle
        return Run(probe, record, updates, (random.random(), np.random.random()) != _FIRST_DRAWS)

    def heeds_budget(self, plan: CallPlan, probe: Probe) -> bool:
        """Whether a larger budget gets more updates, or more work where they cannot be seen."""
        less, more = (self.run(plan, replace(probe, budget=n)) for n in (1, 2 * probe.budget))
        if less.updates and more.updates and more.updates.count > 2 * probe.budget:
            return less.updates.count < more.updates.count
        return 1.1 * less.record.work < more.record.work

    def is_bound_to_fail(self, plan: CallPlan) -> bool:
        """Another width cures only an error of size, and other labels cure none in PLA."""
        errors = self.errors
        at_any_width = errors.get(amend(plan, features=None, zero_one=False), ValueError())
        has_failed = amend(plan, zero_one=False) in errors and not self.callee.goal.cues.multiplies
        return has_failed or type(at_any_width) not in _OF_SIZE

    def _limit(self, plan: CallPlan, probe: Probe) -> int:
        """Code that has learned may still have a fixed number of passes to make."""
        is_counted = plan.gives(Argument.PASSES, Argument.VISITS) or not self._has_while
        is_patient = is_counted and not plan.gives(Argument.NO_CAP, Argument.BUDGET)
        return max(probe.work, _WORK_OF_FIXED_PASSES * is_patient)
