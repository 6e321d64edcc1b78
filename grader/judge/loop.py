"""Tells whether a wrong learner has a loop that tests examples and corrects the mistakes.

Each example of these probes has a column of its own, so the weights show which ones were corrected,
whatever the start, the step, the order and the stop. A constant, a fixed update or two, random
weights and a closed form correct too few of the separate examples, or too many of the alike ones.
"""

import contextlib
import itertools
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from grader.judge.case import Answer, Case, Tally
from grader.judge.checks.outcome import Failure
from grader.judge.checks.returned import Floats
from grader.judge.checks.trial import Runs
from grader.judge.form import Count, Form, Parts, Series, shaped

if TYPE_CHECKING:
    from grader.judge.evidence import Evidence

LARGE = 256
"""Inputs so large that a step drowns any start, bias or margin."""

_RUNS, _FEW, _MANY = 5, 2, 3
_ALIKE, _SEPARATE = 100, 20
_SHARED = 200, 2
"""Columns that all positives share, and all negatives: so many that one step of Winnow will do."""
_CLEARLY, _FAINTLY = 0.3, 0.1
_SECONDS_TO_BEGIN = 0.1
"""Only the first few updates matter, so a run that may hang is stopped soon."""


class LoopProbes(NamedTuple):
    """The two cases of the test. Either is None if the function cannot take it."""

    alike: Case | None
    separate: Case | None

    @classmethod
    def of(cls, case_for: Callable[[Floats, Floats], Case | None]) -> "LoopProbes":
        """`case_for` makes the function's arguments of X, which has no x0 yet, and y."""
        return cls(case_for(*_alike()), case_for(*_separate(_SEPARATE)))


def has_loop(evidence: "Evidence", probes: LoopProbes, most_seen: int = 0) -> bool:
    """Whether it corrects one alike example for each label, and many separate ones.

    `most_seen` is the most examples that it is already known to have corrected in one run.
    """

    def mostly(case: Case | None, low: int, high: float) -> bool:
        form = evidence.subject.form
        counts = [_corrected(answer, c, form(c)) for c, answer in runs_on(evidence, case)]
        return 2 * sum(low <= count <= high for count in counts) > len(counts)

    return mostly(probes.alike, 1, _FEW) and (
        most_seen >= _MANY or mostly(probes.separate, _MANY, np.inf)
    )


def has_endless_loop(evidence: "Evidence", probes: LoopProbes) -> bool:
    """The same test for a function that hangs, made on each array that it holds when stopped."""
    alike, separate = (dict(_held(evidence, case)) if case else {} for case in probes)
    return any(
        1 <= few <= _FEW and many >= _MANY and (one == other or None in (one, other))
        for (one, few), (other, many) in itertools.product(alike.items(), separate.items())
    )


def runs_on(evidence: "Evidence", case: Case | None) -> list[tuple[Case, Answer]]:
    """The answers of a few runs on the case. A crash or a hang gives none."""
    if case:
        (reply,) = evidence.trial.attempt([Runs(case.arguments, _RUNS, case.cpu_seconds)])
        with contextlib.suppress(Failure):
            return [(case, evidence.subject.read(value, case)) for value in reply.values]
    return []


def equal_steps(evidence: "Evidence", probes: LoopProbes) -> Iterator[tuple[Case, Answer, Tally]]:
    """Runs with their number of updates, where each example's weight is about 0 or one step."""
    for case, answer in runs_on(evidence, probes.separate):
        form = evidence.subject.form(case)
        assert isinstance(form, Parts)
        own = np.abs(_weights(shaped(answer.values, form.shapes)[0], case)[: len(case.y)])
        steps = own / (own.max() or 1)
        if own.any() and np.allclose(steps, steps.round(), atol=0.05):
            yield case, answer, Tally(round(steps.sum()))


def _corrected(answer: Answer, case: Case, form: Form) -> int:
    """How many examples the run corrected."""
    match form:
        case Count():
            return round(answer.values[0])
        case Series():
            return int(np.count_nonzero(np.diff(Series.whole(answer), prepend=0)))
        case Parts():
            return _moved(shaped(answer.values, form.shapes)[0], case)


def _moved(w: Floats, case: Case) -> int:
    """How many examples have moved their own weight. The last column is blank, and so the start."""
    w = _weights(w, case)
    moved = np.abs(w - w[-1])
    own = moved[: len(case.y)]
    # Among blind updates one example may stand out by chance, so the others count as well.
    is_clear = (own > _CLEARLY * moved.max()).any()
    return int(np.count_nonzero(own > _FAINTLY * moved.max())) if is_clear else 0


def _weights(w: Floats, case: Case) -> Floats:
    """The weights without a bias. A row for each of two classes comes to their difference."""
    has_x0 = int(case.X[:, 0].all())
    return (w if w.ndim == 1 else np.diff(w, axis=0)[0])[has_x0 : case.X.shape[1]]


def _held(evidence: "Evidence", case: Case) -> Iterator[tuple[str | None, int]]:
    """The examples that one run corrected, by its result or else by each array that it holds."""
    subject, width = evidence.subject, case.X.shape[1]
    (reply,) = evidence.trial.attempt([Runs(case.arguments, 1, _SECONDS_TO_BEGIN)])
    with contextlib.suppress(Failure):
        for value in reply.values:
            yield None, _corrected(subject.read(value, case), case, subject.form(case))
    for name, array in reply.fault.vectors.items() if reply.fault else ():
        if len(array) - width in (0, 1):
            yield name, _moved(np.array(array), case)


def _alike() -> tuple[Floats, Floats]:
    """Examples that share most of their columns with all others of their label."""
    X, y = _separate(_ALIKE)
    shared = np.repeat(np.column_stack([y > 0, y < 0]), _SHARED, axis=1)
    return np.hstack([X[:, :_ALIKE], shared, X[:, -1:]]), y


def _separate(n: int) -> tuple[Floats, Floats]:
    """Examples that share no column. A negative has two, or Winnow would never get one wrong."""
    y = np.resize([1.0, -1.0], n)
    return np.column_stack([np.eye(n), np.eye(n)[:, y < 0], np.zeros(n)]), y
