"""Finds how one learner is to be called and read, and says how sure that is."""

import operator
import re
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
from msgspec.structs import replace as amend

from grader.python.foreign import readouts
from grader.python.foreign.conventions import BUDGETS, DATA, FILES, Argument
from grader.python.foreign.learners import DRAWS_AN_ORDER
from grader.python.foreign.outputs import Floats, source
from grader.python.foreign.plans import plans
from grader.python.foreign.probes import WIDE, of_one_label, probes
from grader.python.foreign.probing import Prober, Run
from grader.python.foreign.queries import CallPlan, Readout
from grader.python.foreign.updates import Updates

_WORK_ON_SETTINGS = 100_000
_SKIPS_A_HEADER = (
    r"(?m)skip(rows|_header)=[1-9]|lines(\(\))?\[1:\]|^ +(head\w* = )?(next\(|\w+\.readline\(\)$)"
)
_READS_A_HEADER = r"read_csv\((?!.*(header=None|names=))|DictReader"
_CUTS = r"\b(\w+) = (?:int|round)\(|\[:(\d\d+)\b"
"""Where data may be cut in two: at a share of the rows, or at a written number."""
_BEST_SO_FAR = r"(best|min|least|fewest|lowest)\w* = @$"


@dataclass(frozen=True, eq=False)
class Fit:
    """One way to call the code and to read it, with what it makes of the probes."""

    prober: Prober
    plan: CallPlan
    readout: Readout
    runs: list[Run]

    @cached_property
    def updates(self) -> list[Updates]:
        return [run.updates for run in self.runs if run.updates]

    @property
    def is_confirmed(self) -> bool:
        """Whether a vector was seen to move by the examples of every probe."""
        return len(self.updates) == len(self.runs)

    @property
    def halts(self) -> bool:
        return all(run.record.halted for run in self.runs)

    @cached_property
    def rate(self) -> float | None:
        """The size of a step, if it is the same on every probe. Winnow's must be 1."""
        rates = {each.rate for each in self.updates}
        rate = 1 if self.prober.callee.goal.cues.multiplies else min(rates, default=1)
        return rate if rates == {rate} else None

    @cached_property
    def learns(self) -> bool:
        """Whether it ends every probe with good weights: for a pocket, the best that it met."""
        return self.is_confirmed and self.halts and self._knows_both_labels and self._are_good

    @cached_property
    def solves(self) -> bool:
        """Whether the probes show nothing wrong at all."""
        seen = self.updates if self.prober.callee.goal.has_budget else ()
        is_spent = all(each.count == each.probe.budget for each in seen if each.is_stepwise)
        return self.learns and is_spent and bool(self.rate) and not self._needless

    @property
    def sense(self) -> tuple[int, ...]:
        """Ranks the ways to call code that no way makes right."""
        # A wrong call can make right code hang, so one under which it ends comes first.
        ends_well = self._knows_both_labels and self.halts
        marks = self.solves, ends_well, self.is_confirmed, not self.is_guess
        is_moving = any(run.record.walks for run in self.runs)
        # How many needless updates a hang makes depends on when it was stopped.
        needless = self._needless if self.halts else bool(self._needless)
        return *marks, self._knows_both_labels, is_moving, self.halts, -needless, bool(self.rate)

    @property
    def suits(self) -> bool:
        """Whether it draws its examples at random if, and only if, the problem does."""
        learner = self.prober.callee.learner
        draws = self.runs[0].has_drawn or learner.mentions(r"_rng\(|random(_state)?\(")
        if self.prober.callee.goal.is_random:
            return draws or self.plan.gives(Argument.ORDER, Argument.RNG)
        return not (draws and learner.mentions(DRAWS_AN_ORDER))

    @property
    def is_guess(self) -> bool:
        """Whether some input was settled by trial alone, with nothing in the code to confirm it."""
        callee = self.prober.callee
        given = zip(callee.slots, dict(self.plan.arguments).values(), strict=True)
        # A run that ends has shown that a number is the budget.
        guesses = (each for each in given if not (each[0].kind == "number" and self.halts))
        return any(callee.meanings.is_guess(*each) for each in guesses)

    @property
    def is_unsure(self) -> bool:
        """Whether a failure could come of the grader's own choices, and not of the code."""
        callee, record = self.prober.callee, self.runs[0].record
        is_hidden = source(self.readout.weights) == "local" and record.halted
        is_idle = callee.goal.has_budget and not readouts.is_used(self.readout.weights, callee)
        # Code may call either label positive, and be right.
        is_mirrored = self.halts and not callee.goal.has_budget and self._is_mirrored
        return (
            self.is_guess
            or is_mirrored
            # What seems not to end may be an experiment, whose runs each start anew.
            or (not self.halts and any(each.starts_anew for each in self.updates))
            or self._prepares_otherwise
            or self._sets_rows_aside
            or self._budget_replaces_a_score
            or callee.meanings.asks_for_a_setting
            or (self.plan.per_example and not callee.learner.entry.methods)
            or (is_hidden and (is_idle or record.starts_again))
        )

    @cached_property
    def needs_both_labels(self) -> bool:
        """Whether a perceptron that learns hangs or crashes when all the labels are alike."""
        goal = self.prober.callee.goal
        if not self.learns or goal.has_budget or goal.cues.multiplies:
            return False
        alike = of_one_label(self.runs[0].probe)
        return not all(self.prober.run(self.plan, probe).record.halted for probe in alike)

    @cached_property
    def count(self) -> str | None:
        """The key of the output that counts the updates, or that lists a length for each."""
        callee, runs = self.prober.callee, [run for run in self.runs[1:] if run.record.halted]
        if runs and "updates" in callee.goal.cues.returns:
            return readouts.count_key(callee, runs, self.readout)
        is_listed = runs and callee.goal.cues.lists_lengths
        return readouts.lengths_key(callee, runs) if is_listed else None

    @property
    def is_padded(self) -> bool:
        key = self.prober.callee.goal.cues.lists_lengths and self.count
        return bool(key and readouts.is_padded(key, self.runs[-1]))

    @cached_property
    def _knows_both_labels(self) -> bool:
        """Whether it moves both ways, or need not. An unexpected label is never corrected."""
        moves = np.concatenate([[0], *(each.moves.ravel() for each in self.updates)])
        errors = (run.probe.errors(self._weights(run)) for run in self.runs)
        return bool(moves.min() < 0 < moves.max()) or (self.halts and not any(errors))

    @cached_property
    def _needless(self) -> int:
        return sum(each.needless for each in self.updates if not each.start.std())

    def _weights(self, run: Run) -> Floats:
        w = readouts.weights(self.readout, run.record.outputs)
        assert w is not None
        return w

    @property
    def _prepares_otherwise(self) -> bool:
        """Whether it has another x0 than 1, or scales what it reads, as some questions ask."""
        makes_x0 = self.readout.bias in ("first", "last")
        met = ((run.updates, self._weights(run)) for run in self.runs if run.record.halted)
        others = (not u.has_bias_of(w) for u, w in met if u and u.place_of(w) is not None)
        return (makes_x0 and any(others)) or bool(
            self.updates and not self.rate and self.plan.gives(*FILES)
        )

    @property
    def _sets_rows_aside(self) -> bool:
        """Whether it takes some of the data for a header, or keeps some to test with."""
        text = self.prober.callee.learner.text
        has_header = self.plan.gives(*FILES) and re.search(_SKIPS_A_HEADER, text)
        # The course's own files have no commas and no header, so there pandas' default is a fault.
        may_have_one = self.plan.gives(Argument.COMMA_FILE) and re.search(_READS_A_HEADER, text)
        cuts = map("".join, re.findall(_CUTS, text))
        is_split = any(f"[:{cut}" in text and f"[{cut}:" in text for cut in cuts)
        return bool(has_header or may_have_one or is_split or "train_test_split" in text)

    @property
    def _budget_replaces_a_score(self) -> bool:
        """Whether the number taken for the budget is also a first score, such as 100 per cent."""
        callee = self.prober.callee
        return any(
            re.search(_BEST_SO_FAR.replace("@", slot.name), callee.learner.text, re.MULTILINE)
            for slot, argument in callee.given(self.plan)
            if slot.kind == "number" and argument in BUDGETS
        )

    @property
    def _is_mirrored(self) -> bool:
        return any(not run.probe.errors(-self._weights(run)) for run in self.runs)

    @property
    def _are_good(self) -> bool:
        def fewest(updates: Updates) -> int:
            met = (updates.probe.errors(updates.w(t + 1)) for t in range(len(updates.moves)))
            return max(1, min(met)) if self.prober.callee.goal.has_budget else 0

        pairs = zip(self.runs, self.updates, strict=True)
        return all(run.probe.errors(self._weights(run)) <= fewest(each) for run, each in pairs)


def best_fit(prober: Prober, limit: int) -> Fit | None:
    """The first that solves every probe. For wrong code, the one that makes most sense.

    `limit` is the work that may go into finding how the code takes its data.
    """
    every = list(plans(prober.callee))
    best: Fit | None = None
    for plan in every:
        if fit := _fit(prober, plan):
            best = max(best or fit, fit, key=lambda each: each.sense)
        if prober.work > limit or (best and best.is_confirmed):
            break
    if best and best.is_confirmed:
        best = _improved(best, [plan for plan in every if _takes_alike(best, plan)])
    return best and _wide_enough(best)


def _improved(best: Fit, others: list[CallPlan]) -> Fit:
    """Tries other settings and layouts for code that understands its data, the nearest first."""
    prober, limit = best.prober, best.prober.work + _WORK_ON_SETTINGS
    others = [plan for plan in others if plan != best.plan]
    while others and not best.solves and prober.work < limit:
        others.remove(plan := min(others, key=partial(_distance, best.plan)))
        fit = _fit(prober, plan)
        # In another layout arrays may broadcast, so that wrong code only seems to do better.
        if fit and fit.sense > best.sense and (fit.solves or plan.style == best.plan.style):
            best, limit = fit, prober.work + _WORK_ON_SETTINGS
    return best


def _distance(a: CallPlan, b: CallPlan) -> tuple[int, bool]:
    """In how many choices two plans differ. Other labels are the likeliest of these."""
    choices = [(*p.arguments, p.style, p.adds_x0, p.zero_one, p.per_example) for p in (a, b)]
    return sum(map(operator.ne, *choices)), a.zero_one == b.zero_one


def _fit(prober: Prober, plan: CallPlan) -> Fit | None:
    if prober.is_bound_to_fail(plan):
        return None
    runs: list[Run] = []
    readout = None
    for probe in probes(prober.callee.goal, plan.features):
        run = prober.run(plan, probe)
        if run.record.error and runs and runs[0].updates and plan.features:
            # The width is right, so the fault may be the code's own. The judge will meet it too.
            continue
        runs.append(run)
        if run.record.error or not (readout := readouts.find_weights(prober.callee, plan, runs)):
            return None
        # One hang may come of the tie rule and the first label, so a second probe is tried.
        if sum(not each.record.halted for each in runs) > (run.updates is not None):
            break
    has_budget = prober.callee.goal.has_budget and runs[0].record.halted
    if has_budget and not prober.heeds_budget(plan, runs[0].probe):
        return None
    fit = Fit(prober, plan, readout, runs) if readout else None
    # Without its lengths, a learner that ends answers another question.
    is_other = fit and prober.callee.goal.cues.lists_lengths and fit.halts and not fit.count
    return None if is_other else fit


def _takes_alike(fit: Fit, plan: CallPlan) -> bool:
    # With x0, code that never updates the bias which it keeps would pass for right.
    hides_bias = plan.adds_x0 and fit.readout.bias_key
    data = [[each for each in p.arguments if each[1] in DATA] for p in (plan, fit.plan)]
    return data[0] == data[1] and plan.features == fit.plan.features and not hides_bias


def _wide_enough(fit: Fit) -> Fit:
    """Code that prints or plots `w[4]` takes any number of features but a small one."""
    goal = fit.prober.callee.goal
    narrowest = probes(goal, 4 if goal.cues.multiplies else 1)[0]
    if fit.plan.features or not fit.prober.run(fit.plan, narrowest).record.error:
        return fit
    return replace(fit, plan=amend(fit.plan, features=goal.shape[1] if goal.shape else WIDE))
