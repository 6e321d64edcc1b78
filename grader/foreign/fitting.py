"""Finds, by probing, how one learner is to be called and read."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from grader.foreign import readings
from grader.foreign.callee import Callee
from grader.foreign.callings import callings
from grader.foreign.conventions import Gift
from grader.foreign.gifts import Floats, Inputs
from grader.foreign.orders import Calling, Convention, Reading
from grader.foreign.probes import Outcome, Probe, probes
from grader.foreign.tracer import Run, traced

_WASTE_ON_A_SHAPE = 250_000
_WASTE_IN_ALL = 1_500_000
"""In lines of the student's code, run before a fit is found."""
_LINES_OF_A_CALL = 100
_PATIENCE = 30
"""Code that has learned may still have a fixed number of passes to make."""
_MOST_DOUBTFUL = 8
_FAIR = 2

Shape = tuple[int | None, int | None]


@dataclass(frozen=True, eq=False)
class Fit:
    bench: "Bench"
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
    def grade(self) -> tuple[int, int]:
        return min(self.outcomes), self.outcomes.count(Outcome.SOLVED)

    @property
    def solves(self) -> bool:
        return all(self.outcome(probe) is Outcome.SOLVED for probe in self.bench.probes)

    def weights(self, run: Run) -> Floats | None:
        reading: Reading | None = self.reading
        if not run.halted:
            features = self.bench.features_of(run)
            found = readings.readings(self.bench.callee, self.calling, run.outputs, features)
            reading = next((each for each in found if each.bias == self.reading.bias), None)
        return readings.weights(reading, run.outputs) if reading else None

    def outcome(self, probe: Probe) -> Outcome:
        run = self.bench.run(self.calling, probe)
        outcome = self._judge(run, probe)
        if outcome is Outcome.SOLVED and not run.halted and self._may_be_slow:
            run = self.bench.run(self.calling, probe, patiently=True)
            outcome = self._judge(run, probe)
        return outcome if run.halted or outcome is Outcome.MISREAD else Outcome.HUNG

    @property
    def _may_be_slow(self) -> bool:
        gifts = {gift for _, gift in self.calling.gifts}
        numbers = (s.value for s in self.bench.callee.slots if isinstance(s.value, int))
        return Gift.NO_CAP not in gifts and (Gift.CAP in gifts or max(numbers, default=0) >= 50)

    def _judge(self, run: Run, probe: Probe) -> Outcome:
        w = None if run.error else self.weights(run)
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
                w = self.weights(run)
                runs.append(
                    (run.outputs, probe.updates(w) if probe.updates and w is not None else None)
                )
        if runs and "updates" in callee.goal.cues.returns:
            is_alone = not readings.is_exposed(reading, callee)
            reading = replace(reading, count=readings.count_key(callee, runs, is_alone=is_alone))
        return Convention(callee.learner.entry, self.calling, reading, *self.bench.shape)


class Bench:
    """The probes of one shape, and what each way of calling made of them."""

    def __init__(self, fitter: "Fitter", shape: Shape) -> None:
        self.callee, self.shape = fitter.callee, shape
        self.probes = probes(self.callee.goal, *shape)
        self.waste = 0
        self._fitter = fitter
        self._runs: dict[tuple[Calling, Probe], Run] = {}
        self._waited: set[tuple[Calling, Probe]] = set()

    def run(self, calling: Calling, probe: Probe, *, patiently: bool = False) -> Run:
        key = calling, probe
        if key not in self._runs or (patiently and key not in self._waited):
            run = self._fitter.run(calling, probe, _PATIENCE if patiently else 1)
            self._runs[key] = run
            self.waste += _LINES_OF_A_CALL + min(run.lines, 5 * probe.lines)
            self._waited.update([key] * patiently)
        return self._runs[key]

    def features_of(self, run: Run) -> int:
        return next(int(probe.X.shape[1]) for (_, probe), each in self._runs.items() if each is run)

    def fits(self, calling: Calling) -> Iterator[Fit]:
        """One for each way to read the weights."""
        probe = self.probes[0]
        run = self.run(calling, probe)
        if run.error:
            return
        features = probe.X.shape[1]
        if not run.halted:
            hidden = readings.readings(self.callee, calling, run.outputs, features)
            if any(Fit(self, calling, each).outcome(probe) > Outcome.HUNG for each in hidden):
                run = self.run(calling, probe)
            elif hidden and (other := self.run(calling, self.probes[1])).halted:
                run, features = other, self.probes[1].X.shape[1]
        if not self.callee.goal.has_budget or self._heeds_budget(calling):
            for reading in readings.readings(self.callee, calling, run.outputs, features):
                yield Fit(self, calling, reading)

    def _heeds_budget(self, calling: Calling) -> bool:
        probe = self.probes[0]
        full = self.run(calling, probe)
        short = Probe(probe.X, probe.y, probe.is_solved, probe.effort, budget=1)
        return not full.halted or 1.1 * self.run(calling, short).lines < full.lines


class Fitter:
    def __init__(self, callee: Callee) -> None:
        self.callee = callee
        self.first_error: str | None = None
        self._callings = callings(callee)

    def run(self, calling: Calling, probe: Probe, patience: int) -> Run:
        # Each way of calling meets the same luck.
        random.seed(1)
        np.random.seed(1)
        inputs = Inputs(probe.X, probe.y, probe.budget, np.random.default_rng(1))
        run = traced(lambda: self.callee.call(calling, inputs), probe.lines * patience)
        self.first_error = self.first_error or run.error
        return run

    def best(self) -> Fit | None:
        """The first that solves every probe. For wrong code, the one that makes most sense."""
        found, waste = [], 0
        for shape in self._shapes():
            bench = Bench(self, shape)
            if fit := self._best_on(bench):
                if fit.grade[0] > Outcome.HUNG and fit.outcomes[_FAIR] is Outcome.SOLVED:
                    return self._wide_enough(fit)
                found.append(fit)
            if (waste := waste + bench.waste) > _WASTE_IN_ALL:
                break
        return max(found, key=lambda fit: fit.grade[0], default=None)

    def _wide_enough(self, fit: Fit) -> Fit:
        """Code that prints or plots `w[4]` takes any number of features but a small one."""
        goal, (rows, features) = self.callee.goal, fit.bench.shape
        narrowest = probes(goal, rows, 1 + goal.cues.multiplies)[0]
        if features or not self.run(fit.calling, narrowest, 1).error:
            return fit
        features = goal.shape[1] if goal.shape else fit.bench.probes[_FAIR].X.shape[1]
        return Fit(Bench(self, (rows, features)), fit.calling, fit.reading)

    def _best_on(self, bench: Bench) -> Fit | None:
        doubtful: list[Fit] = []
        has_own_bias = set()
        for calling in self._callings:
            if bench.waste > _WASTE_ON_A_SHAPE + 4 * bench.probes[0].lines:
                break
            if calling.adds_x0 and replace(calling, adds_x0=False) in has_own_bias:
                continue
            for fit in bench.fits(calling):
                if fit.solves:
                    return fit
                if self._shows_own_bias(fit):
                    has_own_bias.add(calling)
                if len(doubtful) < _MOST_DOUBTFUL and not fit.is_guess and fit.grade[0]:
                    doubtful.append(fit)
        if doubtful and not any(bench.shape):
            # Another shape may mend a call that runs, so those that crash need not be tried again.
            self._callings = [c for c in self._callings if c in {fit.calling for fit in doubtful}]
        return max(doubtful, key=lambda fit: fit.grade, default=None)

    def _shows_own_bias(self, fit: Fit) -> bool:
        """With x0, code that never updates the bias which it returns would pass for right."""
        key = fit.reading.bias_key or ""
        outputs = fit.bench.run(fit.calling, fit.bench.probes[0]).outputs
        if readings.source(key) not in ("result", "attribute") or key not in outputs:
            return False
        name = readings.name_of(key, self.callee, outputs)
        return bool(re.search(r"(^|\.)(b|bias|intercept)_?$", name))

    def _shapes(self) -> Iterator[Shape]:
        """Any shape; that of the data file; and those that the numbers in the code suggest."""
        values = [slot.value for slot in self.callee.slots if isinstance(slot.value, int)]
        values += [
            len(s.value) for s in self.callee.slots if isinstance(s.value, list | np.ndarray)
        ]
        text = self.callee.learner.text
        values += map(int, re.findall(r"(?<![\w.])\d{1,5}(?![\w.])", text))
        values += [
            each.count(",") + 1 for each in re.findall(r"[(\[](?:[\d.]+, )+[\d.]+[)\]]", text)
        ]
        numbers = sorted(set(values))
        smallest = 4 if self.callee.goal.cues.multiplies else 2
        rows = [n for n in numbers if 5 <= n <= 1000]
        features = [d for n in numbers for d in (n - 1, n) if smallest <= d <= 128]
        if shape := self.callee.goal.shape:
            rows = [shape[0]] * (5 <= shape[0] <= 1000) + rows
            features = [shape[1]] * (smallest <= shape[1] <= 128) + features
        # A 2 or a 3 is seldom a size.
        features.sort(key=lambda d: d < 4)
        any_rows, any_features = [None, *dict.fromkeys(rows)], [None, *dict.fromkeys(features)]
        return ((n, d) for n in any_rows for d in any_features)
