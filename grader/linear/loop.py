"""Tells whether a wrong learner has a loop that tests examples and corrects the mistakes.

Each example of these probes has a column of its own, so the weights show which ones were corrected,
whatever the start, the step, the order and the stop. A constant, a fixed update or two, random
weights and a closed form correct too few of the separate examples, or too many of the alike ones.
"""

import contextlib
import itertools
from collections.abc import Callable, Iterator

import numpy as np

from grader.judge.case import Answer, Case
from grader.judge.checks.outcome import Failure
from grader.judge.checks.trial import Runs
from grader.judge.evidence import Evidence
from reference.scoring import Floats

LARGE = 256
"""Inputs so large that a step drowns any start, bias or margin."""

CaseFor = Callable[[Floats, Floats], Case | None]
Corrected = Callable[[Answer, Case], int]

_RUNS, _FEW, _MANY = 5, 2, 3
_SEPARATE = 20
_SHARED = 200, 2
"""Columns that all positives share, and all negatives: so many that one step of Winnow will do."""
_CLEARLY, _FAINTLY = 0.3, 0.1
_SECONDS_TO_BEGIN = 0.1
"""Only the first few updates matter, so a run that may hang is stopped soon."""


def has_loop(
    evidence: Evidence, case_for: CaseFor, corrected: Corrected, most_seen: int = 0
) -> bool:
    """Whether it corrects one alike example for each label, and many separate ones.

    `most_seen` is the most examples that it is already known to have corrected in one run.
    """

    def mostly(runs: list[tuple[Case, Answer]], low: int, high: float) -> bool:
        fitting = sum(low <= corrected(answer, case) <= high for case, answer in runs)
        return 2 * fitting > len(runs)

    return mostly(on_alike_examples(evidence, case_for), 1, _FEW) and (
        most_seen >= _MANY or mostly(on_separate_examples(evidence, case_for), _MANY, np.inf)
    )


def has_endless_loop(evidence: Evidence, case_for: CaseFor, corrected: Corrected) -> bool:
    """The same test for a function that hangs, made on each array that it holds when stopped."""
    alike, separate = (
        {name: corrected(answer, case) for name, answer in _held(evidence, case)} if case else {}
        for case in (case_for(*_alike()), case_for(*_separate(_SEPARATE)))
    )
    return any(
        1 <= few <= _FEW and many >= _MANY and (one == other or None in (one, other))
        for (one, few), (other, many) in itertools.product(alike.items(), separate.items())
    )


def on_alike_examples(evidence: Evidence, case_for: CaseFor) -> list[tuple[Case, Answer]]:
    return list(_runs(evidence, case_for(*_alike())))


def on_separate_examples(evidence: Evidence, case_for: CaseFor) -> list[tuple[Case, Answer]]:
    return list(_runs(evidence, case_for(*_separate(_SEPARATE))))


def corrected(w: Floats, n: int) -> int:
    """How many examples have moved their own weight. The last column is blank, and so the start."""
    moved = np.abs(w - w[-1])
    # Among blind updates one example may stand out by chance, so the others count as well.
    is_clear = (moved[:n] > _CLEARLY * moved.max()).any()
    return int(np.count_nonzero(moved[:n] > _FAINTLY * moved.max())) if is_clear else 0


def equal_steps(own: Floats) -> int | None:
    """How many updates were made, if each of these weights is about 0 or about one step."""
    steps = np.abs(own) / (np.abs(own).max() or 1)
    return round(steps.sum()) if np.allclose(steps, steps.round(), atol=0.05) else None


def _alike() -> tuple[Floats, Floats]:
    """Examples that share most of their columns with all others of their label."""
    X, y = _separate(100)
    shared = np.repeat(np.column_stack([y > 0, y < 0]), _SHARED, axis=1)
    return np.hstack([X[:, :100], shared, X[:, -1:]]), y


def _separate(n: int) -> tuple[Floats, Floats]:
    """Examples that share no column. A negative has two, or Winnow would never get one wrong."""
    y = np.resize([1.0, -1.0], n)
    return np.column_stack([np.eye(n), np.eye(n)[:, y < 0], np.zeros(n)]), y


def _runs(evidence: Evidence, case: Case | None) -> Iterator[tuple[Case, Answer]]:
    """The answers of a few runs on the case. A crash or a hang gives none."""
    if case:
        (reply,) = evidence.trial.attempt([Runs(case.arguments, _RUNS, case.cpu_seconds)])
        try:
            yield from [(case, evidence.subject.read(value, case)) for value in reply.values]
        except Failure:
            return


def _held(evidence: Evidence, case: Case) -> Iterator[tuple[str | None, Answer]]:
    """What may be the weights after one run: its result, or else arrays by their names."""
    (reply,) = evidence.trial.attempt([Runs(case.arguments, 1, _SECONDS_TO_BEGIN)])
    with contextlib.suppress(Failure):
        yield from [(None, evidence.subject.read(value, case)) for value in reply.values]
    for name, array in reply.fault.vectors.items() if reply.fault else ():
        if len(array) - case.X.shape[1] in (0, 1):
            yield name, Answer(tuple(array))
