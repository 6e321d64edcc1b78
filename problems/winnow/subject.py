"""The readings of Winnow, and the inputs on which it is examined."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from msgspec import structs
from numpy.random import Generator

from grader.authoring import (
    Answer,
    Case,
    Evidence,
    Mistake,
    Note,
    Tally,
    Task,
    Unusual,
    generator,
    loop,
)
from grader.linear.learner import Learner
from grader.linear.probes import Draw, Points, Probes, fitted, named, stored
from grader.linear.subject import LinearSubject, Variant
from grader.linear.subjects import TIES, allowed_by, by_size, once, readings_of, take
from grader.linear.unusual import LONG, SMALL, in_given_order, odd_case, single_example
from reference.generators import disjunction
from reference.scoring import Floats

from .mistakes import is_no_power_of_two

_ONE_PASS = Note(
    "one-pass",
    "You go through the examples once, as online Winnow does. "
    "The statement asks you to go round until all are right.",
)
_TWICE = [[0, 1, 1, 1, 1, 1], [1, 1, 1, 0, 1, 0], [1, 0, 0, 1, 0, 0]], [-1, 1, 1]
"""With a learnt threshold, one of these is still wrong after its update."""
_JUST_BELOW = "001111111 010011010 100111011 000110110 001011100 001111100 000001011 000000001"
_NEAR_D = [[*map(int, row)] for row in _JUST_BELOW.split()], [-1, 1, 1, -1, -1, -1, -1, -1]
"""A score here comes within 0.1 of d from below."""
_BITS = "1101010", "1110111", "0101001", "0101010", "0010001", "0100000", "0000101"
_ORDERED = [[*map(int, row)] for row in _BITS], [1, 1, -1, -1, 1, -1, 1]


@dataclass(frozen=True, eq=False, kw_only=True)
class WinnowSubject(LinearSubject):
    """Winnow's subject. Its weights are products, so they show its updates in other ways."""

    def variants(self, wrong: set[str]) -> Iterator[Variant]:
        if wrong & {"order", "stop"}:
            unjudged = {"stop": "Your code makes one pass, so this was not judged."}
            yield Variant({"reset": "counts-on"}, [_ONE_PASS], unjudged)

    def loop_case(self, X: Floats, y: Floats) -> Case | None:
        return fitted(self.probes.case(X, y), self.adapted)

    def learns(self, evidence: Evidence) -> bool:
        """Whether it loops, even from a start so tiny that alike examples need many updates."""
        if super().learns(evidence):
            return True
        if self.unexposed:
            return False
        alike, separate = (loop.runs_on(evidence, case) for case in self.loop_probes())
        if not (_ends_near_theta(alike) and all(_raises_shared_inputs(*run) for run in alike)):
            return False
        # One that also stops early never reaches θ on the separate examples.
        return _ends_near_theta(separate) or 0 < _raised(alike) < 0.5 < _raised(separate)

    def shown_aspects(self, evidence: Evidence) -> set[str]:
        are_powers = not is_no_power_of_two(evidence)
        return {"update"} if are_powers and self.is_right_on_twins(evidence) else set()

    def known_counts(self, evidence: Evidence) -> Iterable[tuple[Case, Answer, Tally]]:
        if not self.unexposed and self.shown_aspects(evidence):
            for case, answer in loop.runs_on(evidence, self.loop_probes().separate):
                if min(own := answer.values[: len(case.y)]) > 0:
                    yield case, answer, Tally(round(np.abs(np.log2(own)).sum()))

    def breaks_tie_rule(self, evidence: Evidence) -> bool:
        return False


def _ends_near_theta(runs: list[tuple[Case, Answer]]) -> bool:
    """Whether the positive examples score about θ = d."""
    found = [c.X[c.y > 0] @ a.values[: c.X.shape[1]] / c.X.shape[1] for c, a in runs]
    return bool(found and 0.25 <= np.median(found) <= 4)


def _raised(runs: list[tuple[Case, Answer]]) -> float:
    """The share of positive examples whose own weight is above that of the blank last column."""
    found = [
        np.array(a.values)[np.flatnonzero(c.y > 0)] > a.values[c.X.shape[1] - 1] for c, a in runs
    ]
    return float(np.mean(found or 0))


def _raises_shared_inputs(case: Case, answer: Answer) -> bool:
    """Whether most shared inputs have risen. A solver may put all its weight on one."""
    w = np.array(answer.values[: case.X.shape[1]])
    return bool((w[case.X[case.y > 0].all(axis=0)] > w[-1]).mean() > 0.5)


def homework(n: int, d: int, rng: Generator) -> Points:
    return disjunction(n, d, min(3, d), rng)


def winnow_subject(task: Task, learner: Learner, mistakes: Sequence[Mistake]) -> LinearSubject:
    probes = Probes(structs.replace(learner, tie="coin"), {}, has_x0=False)
    rng = generator(task, "probes")
    shapes = [(n, d) for d in (2, 3, 4, 5, 6, 8) for n in (2, 3, 5, 8)]
    # Blank rows need no update, and so show the start. One input among many needs many passes.
    blank = probes.case(np.zeros((2, 3)), -np.ones(2))
    wide = Case({"X": np.eye(2, 4096), "y": np.array([1.0, -1])}, work=500)
    readings = readings_of(learner, [*TIES, "no-update"], [{}])
    return WinnowSubject(
        function=str(task.problem.function),
        learner=learner,
        probes=probes,
        returns=("w", "updates") if learner.last_input is None else ("w", "theta", "updates"),
        readings=readings,
        common_readings=readings[:3],
        allowed=allowed_by(task, readings),
        mistakes=mistakes,
        unusual=lambda n, d: _unusual(probes, n, d),
        opening=once(
            [blank, probes.case([[1, 1, 0]] * 2, [1, 1])],
            *(take(2, probes.drawn(ored(n, d), rng, updates=(2, 20))) for n, d in shapes),
            probes.fixed(6, ored(12, 8), updates=(11, 30), tags=False),
            [wide] if learner.last_input is None else [],
        ),
        # The opening is drawn from the seed, and may chance to miss what these show.
        pool=[
            *probes.fixed(8, ored(5, 5), updates=(4, 12), tags=False),
            stored(probes.case(*_TWICE)),
            stored(probes.case(*_NEAR_D)),
        ],
        small_cases=lambda: by_size(
            probes.fixed(6, ored(n, d), updates=(1, 8), tags=False)
            for n in (2, 3, 4)
            for d in (2, 3, 4)
        ),
    )


def _unusual(probes: Probes, n: int, d: int) -> Iterator[Unusual]:
    yield single_example(probes)
    wide = odd_case(probes, *disjunction(60, d, 6, np.random.default_rng(0)), unit=SMALL)
    yield Unusual(f"with {d} features", replace(wide, horizon=1000, work=wide.X.size))
    if probes.learner.last_input is None:
        # Each example has one input, whose weight doubles in every pass.
        long = odd_case(probes, np.eye(110, d), np.ones(110))
        yield Unusual(LONG, replace(long, horizon=2000, work=long.X.size))
    yield from in_given_order(probes, _ORDERED, n)


def ored(n: int, d: int) -> Draw:
    """Rows of 0s and 1s, labelled by an OR of some of their columns."""

    def draw(rng: Generator) -> Points:
        X = (rng.random((n, d)) < rng.uniform(0.3, 0.8)).astype(float)
        relevant = rng.permutation(d)[: rng.integers(1, d // 2 + 1)]
        X[:, relevant] *= rng.random((n, 1)) < 0.6
        return X, np.where(X[:, relevant].any(axis=1), 1.0, -1.0)

    return named(draw, n, d)
