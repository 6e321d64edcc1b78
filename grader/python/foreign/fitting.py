"""Finds how one learner is to be called and read, and on data of what shape."""

import itertools
import re
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from grader.python.foreign import readouts
from grader.python.foreign.callee import Callee
from grader.python.foreign.conventions import Argument
from grader.python.foreign.plans import plans
from grader.python.foreign.probes import FAIREST, Outcome, is_square
from grader.python.foreign.probing import Fit, Prober, Shape
from grader.python.foreign.slots import Slot

_LINES_ON_A_SHAPE = 250_000
_LINES_IN_ALL = 1_500_000
_MOST_DOUBTFUL = 8
_FEW_ROWS = 50
_SUBTRACTS = r"-=| - (?![\d_])|\b2 \*|\* 2\b|== [01]\b"
_ROWS, _FEATURES = range(5, 1001), range(2, 129)


class Fitter:
    def __init__(self, callee: Callee) -> None:
        self.first_error: str | None = None
        self._callee = callee
        self._plans = plans(callee)

    def best(self) -> Fit | None:
        """The first that solves every probe. For wrong code, the one that makes most sense."""
        found, lines = [], 0
        for shape in _shapes(self._callee):
            prober = Prober(self._callee, shape)
            fit = self._best_on(prober)
            self.first_error = self.first_error or prober.first_error
            if fit and Outcome.HUNG not in fit.outcomes and fit.outcomes[FAIREST] is Outcome.SOLVED:
                return _wide_enough(_of_any_length(fit))
            found += [fit] if fit else []
            if (lines := lines + prober.lines) > _LINES_IN_ALL:
                break
        return max(found, key=lambda fit: fit.worst).finished() if found else None

    def _best_on(self, prober: Prober) -> Fit | None:
        doubtful: list[Fit] = []
        needless = set()
        for plan in self._plans:
            if prober.lines > _LINES_ON_A_SHAPE + 4 * prober.probes[0].lines:
                break
            for fit in () if plan in needless else prober.fits(plan):
                if fit.solves:
                    return fit
                if _shows_own_bias(fit):
                    needless.add(replace(plan, adds_x0=True))
                has_room = len(doubtful) < _MOST_DOUBTFUL
                if has_room and not fit.is_guess and _is_understood(fit):
                    doubtful.append(fit)
        return max(doubtful, key=_sense, default=None)


def _is_understood(fit: Fit) -> bool:
    """Weights that never move may be the wrong variable, unless the code does no work either."""
    if fit.readout.bias.startswith("-"):
        # So rare a form needs the proof of every probe.
        return False
    is_perceptron = not fit.prober.callee.goal.cues.multiplies
    may_subtract = re.search(_SUBTRACTS, fit.prober.callee.learner.text)
    if is_perceptron and fit.plan.zero_one and (fit.worst <= Outcome.HUNG or not may_subtract):
        # Given a label of 0, code for −1 and +1 hangs, stands still, or only ever adds.
        return False
    if fit.worst is not Outcome.STILL or fit.outcomes[FAIREST:][:1] != [Outcome.STILL]:
        return fit.worst is not Outcome.MISREAD
    _, easiest, *_, hardest = (fit.prober.run(fit.plan, probe) for probe in fit.prober.probes)
    source = readouts.source(fit.readout.weights)
    if fit.prober.callee.goal.has_budget:
        return source == "result"
    return source != "argument" and hardest.lines <= 1.5 * easiest.lines


def _sense(fit: Fit) -> tuple[int, Outcome]:
    """Correct code that draws at random can be unlucky on one probe."""
    return fit.outcomes.count(Outcome.SOLVED), fit.worst


def _shows_own_bias(fit: Fit) -> bool:
    """With x0, code that never updates the bias which it returns would pass for right."""
    key = fit.readout.bias_key or ""
    outputs = fit.prober.run(fit.plan, fit.prober.probes[0]).outputs
    if readouts.source(key) not in ("result", "attribute") or key not in outputs:
        return False
    name = readouts.name_of(key, fit.prober.callee, outputs)
    return bool(re.search(r"(^|\.)(b|bias|intercept)_?$", name))


def _of_any_length(fit: Fit) -> Fit:
    """With N in place of the number that is written for it, small data can show its mistakes."""
    rows, features = fit.prober.shape
    written = Slot("number", str(rows)).key, Argument.KEEP
    arguments = tuple(
        (each[0], Argument.ROWS) if each == written else each for each in fit.plan.arguments
    )
    freed = Fit(
        Prober(fit.prober.callee, (None, features)),
        replace(fit.plan, arguments=arguments),
        fit.readout,
    )
    return freed if written in fit.plan.arguments and freed.solves else fit


def _wide_enough(fit: Fit) -> Fit:
    """Code that prints or plots `w[4]` takes any number of features but a small one."""
    callee, (rows, features) = fit.prober.callee, fit.prober.shape
    narrowest = Prober(callee, (rows, 4 if callee.goal.cues.multiplies else 1))
    if features or not narrowest.run(fit.plan, narrowest.probes[0]).error:
        return fit
    _, features = callee.goal.shape or fit.prober.probes[FAIREST].X.shape
    return Fit(Prober(callee, (rows, features)), fit.plan, fit.readout)


def _shapes(callee: Callee) -> Iterator[Shape]:
    """Any shape; that of the data file; and those that the numbers in the code suggest."""
    numbers = sorted(set(_numbers(callee)))
    data_rows, data_features = callee.goal.shape or (0, 0)
    # Python's `randint` includes its upper end, and a small number is seldom that of the rows.
    ends = re.findall(r"randint\(0, (\d+)\)", callee.learner.text)
    sizes = sorted([*(int(end) + 1 for end in ends), *numbers], key=lambda n: n < _FEW_ROWS)
    rows = [n for n in (data_rows, *sizes) if n in _ROWS]
    widths = [data_features, *(d for n in numbers for d in (n - 1, n))]
    # A 2 or a 3 is seldom a size, and is too few for Winnow's probes.
    features = [d for d in widths if d in _FEATURES and d > 3]
    features += [d for d in widths if d in _FEATURES and not callee.goal.cues.multiplies]
    shapes = itertools.product(*((None, *dict.fromkeys(each)) for each in (rows, features)))
    return ((n, d) for n, d in shapes if not is_square(n, d))


def _numbers(callee: Callee) -> Iterator[int]:
    """With the lengths of lists such as `[0, 0, 0, 0, 0]`."""
    for value in (slot.value for slot in callee.slots):
        if isinstance(value, int):
            yield value
        elif isinstance(value, list | np.ndarray):
            yield len(value)
    text = callee.learner.text
    yield from map(int, re.findall(r"(?<![\w.])\d{1,5}(?![\w.])", text))
    yield from (each.count(",") + 1 for each in re.findall(r"[(\[](?:[\d.]+, )+[\d.]+[)\]]", text))
