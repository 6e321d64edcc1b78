"""How the answers of a linear learner are read, shown and simplified."""

import functools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from msgspec import structs

from grader.judge import loop
from grader.judge.case import Answer, Case, Tally, Values
from grader.judge.checks.trial import Adapted
from grader.judge.distribution import Algorithm, distribution_of
from grader.judge.evidence import Evidence
from grader.judge.form import Count, Form, Parts
from grader.judge.mistake import Change, Mistake
from grader.judge.subject import Subject, with_times
from grader.judge.tags import (
    EPSILON,
    are_whole,
    corrections,
    is_twins,
    on_tags,
    untagged,
    without_tags,
)
from grader.judge.text import number
from grader.judge.unusual import Unusual
from grader.linear.learner import Learner
from grader.linear.probes import Probes, fitted
from grader.result import Boundary, Note, Table
from grader.words import counted
from reference.scoring import Floats

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_WIDEST_TABLE = 10
_HEAVY_TAG = 1e9
_ROUNDING = 1e-5


class Variant(NamedTuple):
    """Another course's form of the algorithm, which code written for that course may follow."""

    change: Change
    notes: list[Note]
    unjudged: dict[str, str]
    """The aspects that cannot be judged under it, and why."""
    mistakes: Sequence[Mistake] = ()
    """Those that only this form gives room for."""
    has_reading: Callable[[Algorithm], bool] = bool
    """Which of the statement's readings are worth trying in this form."""


@dataclass(frozen=True, eq=False, kw_only=True)
class LinearSubject(Subject):
    """The subject of a `Learner`, whose weights show which examples were corrected."""

    learner: Learner
    """The rule, with any one of its readings."""
    probes: Probes
    """Makes cases of the function's arguments."""
    returns: Sequence[str] = "w", "updates"
    most_doubts: int | None = 2
    adapted: Adapted | None = None
    unexposed: frozenset[str] = frozenset()
    """Those of `returns` that the code does not give. Without w, an answer's value is its count."""
    unusual: Callable[[int, int], Iterable[Unusual]] = lambda n, d: ()
    """The large and unusual inputs, up to so many examples and features."""

    @property
    def has_x0(self) -> bool:
        return self.probes.has_x0

    def form(self, case: Case) -> Form:
        if "w" in self.unexposed:
            return Count()
        shapes = (case.X.shape[1],), *[()] * ("theta" in self.returns)
        return Parts(shapes, has_count="updates" in {*self.returns} - self.unexposed)

    def count(self, answer: Answer) -> float:
        return answer.values[0] if "w" in self.unexposed else answer.updates or 0

    def table(self, case: Case) -> Table:
        X = case.X[:, :_WIDEST_TABLE]
        names = [f"x{i + (not self.has_x0)}".translate(_SUBSCRIPTS) for i in range(X.shape[1])]
        rows = tuple(
            (str(n), *map(number, x), "+1" if label > 0 else "−1")
            for n, (x, label) in enumerate(zip(X, case.y, strict=True), start=1)
        )
        details = [f"{name} = {number(v)}" for name, v in case.numbers.items()]
        if case.copies > 1:
            details.append(f"given {case.copies} times over")
        if case.X.shape[1] > _WIDEST_TABLE:
            details.append(f"the first {_WIDEST_TABLE} of {case.X.shape[1]} columns")
        caption = ", ".join([counted(sum(case.times) or len(rows), "example"), *details])
        return with_times(Table(caption, ("n", *names, "y"), rows), case)

    def simpler(self, case: Case) -> Iterable[Case]:
        for n in range(len(case.y)) if len(case.y) > 2 and case not in self.gallery() else ():
            fewer = {"X": np.delete(case.X, n, axis=0), "y": np.delete(case.y, n)}
            yield replace(case, args=case.args | fewer, stored_as=None)

    def picture(
        self, case: Case, expected: Values | None, got: Values | None, title: str = "In the plane"
    ) -> Boundary | None:
        points = case.X[:, 1:] if self.has_x0 else case.X
        if points.shape[1] != 2 or "w" in self.unexposed:
            return None
        return Boundary(
            title,
            tuple((x1, x2, int(y)) for (x1, x2), y in zip(points.tolist(), case.y, strict=True)),
            student=self._line(got, case) if got else None,
            reference=self._line(expected, case) if expected else None,
        )

    def _line(self, values: Values, case: Case) -> tuple[float, float, float]:
        if self.has_x0:
            return values[0] * float(case.X[0, 0]), values[1], values[2]
        theta = values[2] if "theta" in self.returns else self.learner.threshold.of(case)
        return -theta, values[0], values[1]

    def alphas(self, values: Values, case: Case) -> Floats | None:
        """How often each example was added to these weights, if they are a sum of examples."""
        if "w" in self.unexposed:
            return None
        found = corrections(values, case, self.learner.inputs(case))
        return None if found is None else found / case.args.get("eta", 1)

    def proven_tally(self, values: Values, case: Case) -> Tally | None:
        """What the run did, if its weights alone prove that."""
        if (alphas := self._corrections(values, case)) is None:
            return None
        return Tally(round(alphas.sum()), round(alphas[case.y > 0].sum()), cycle=len(alphas))

    def _corrections(self, values: Values, case: Case) -> Floats | None:
        """How often each example was corrected, if the weights are made of whole updates."""
        alphas = self.alphas(values, case)
        return None if alphas is None or (alphas < 0).any() or not are_whole(alphas) else alphas

    def adds_examples(self, answers: Iterable[tuple[Case, Answer]]) -> bool:
        """Whether the tags prove that each update added one whole example."""
        proofs = [self.proven_tally(a.values, case) for case, a in answers if case.tagged]
        return bool(proofs) and all(proofs)

    def keeps_count_in_tags(self, answers: Iterable[tuple[Case, Answer]]) -> bool:
        """Whether the tags hold whole updates, whatever has happened to the other weights."""
        tags = [
            on_tags(a.values, case) / case.args.get("eta", 1) for case, a in answers if case.tagged
        ]
        return any(map(np.any, tags)) and all(map(are_whole, tags))

    def updates_shown(self, rule: Algorithm, case: Case, answer: Answer) -> float | None:
        """The updates in these weights. If they were kept from earlier, the run made more."""
        alphas = self.alphas(answer.values, case)
        if alphas is None or not alphas.any():
            return super().updates_shown(rule, case, answer) if any(answer.values) else 0
        steps = np.abs(alphas[alphas != 0])
        return float(steps.sum() / min(steps.min(), 1))

    def learns(self, evidence: Evidence) -> bool:
        if self.adapted and self.adapted.has_loop:
            return True
        proven = (self._corrections(answer.values, case) for case, answer in evidence.answers())
        most = max((np.count_nonzero(each) for each in proven if each is not None), default=0)
        return loop.has_loop(evidence, self.loop_probes(), int(most))

    def learns_without_end(self, evidence: Evidence) -> bool:
        if self.adapted and self.adapted.follows_mistakes:
            return True
        return "w" not in self.unexposed and super().learns_without_end(evidence)

    def variants(self, wrong: set[str]) -> Iterable[Variant]:
        """The other courses' variants that are worth trying for code that fails these aspects."""
        return ()

    def describe(self, evidence: Evidence) -> tuple[str, Sequence[str] | None]:
        aspects = {mistake.aspect for mistake in self.mistakes}.difference(self.slips)
        if "w" in self.unexposed:
            return "Your count is not the one that the stated updates lead to.", _in_turn(aspects)
        if self._stops_when_clean(evidence):
            aspects.discard("stop")
        if not (shown := self.shown_aspects(evidence)):
            return "Your weights are not those that the stated updates lead to.", _in_turn(aspects)
        aspects -= shown
        return (
            "Each of your updates is of the right kind, but the weights that you return are not "
            "those that the stated choice of examples leads to.",
            _in_turn(aspects),
        )

    def known_counts(self, evidence: Evidence) -> Iterable[tuple[Case, Answer, Tally]]:
        if self.unexposed or "updates" not in self.returns:
            return
        if self.adds_examples(evidence.answers()):
            proofs = ((c, a, self.proven_tally(a.values, c)) for c, a in evidence.answers())
            yield from ((case, answer, tally) for case, answer, tally in proofs if tally)
            return
        yield from loop.equal_steps(evidence, self.loop_probes())

    def breaks_tie_rule(self, evidence: Evidence) -> bool:
        """Whether w moves on twins as no allowed tie rule has it. Their first score is 0."""
        if self.unexposed or self.allowed == self.readings:
            return False
        return any(
            any(values)
            not in {any(w) for rule in self.allowed for w in distribution_of(rule, case).chances}
            for case, (values, _) in evidence.answers()
            if is_twins(case) and not values[self.has_x0 + 1]
        )

    def loop_probes(self) -> loop.LoopProbes:
        return loop.LoopProbes.of(self.loop_case)

    def loop_case(self, X: Floats, y: Floats) -> Case | None:
        """The function's arguments for a probe of `loop`, if it can take them."""
        return fitted(self.probes.case(X * loop.LARGE, y), self.adapted)

    def shown_aspects(self, evidence: Evidence) -> set[str]:
        """The aspects that the weights prove right, by showing that each update is as stated."""
        is_shown = self.is_right_on_twins(evidence) and self.adds_examples(evidence.answers())
        return {"update", "threshold"} if is_shown else set()

    def is_right_on_twins(self, evidence: Evidence) -> bool:
        twins = ((case, answer) for case, answer in evidence.answers() if is_twins(case))
        return all(any(r.chance(case, a.values) for r in self.readings) for case, a in twins)

    def _stops_when_clean(self, evidence: Evidence) -> bool:
        """For a rule that stops only then: whether no run leaves a mistake, even a long one."""
        if self.learner.order not in ("given", "shuffled"):
            return False
        long = Evidence(evidence.trial, self, skips_faults=True)
        long.draw([(case, 1) for case in self.pool[-1:]])
        return not self.leaves_mistakes([*evidence.answers(), *long.answers()])

    def leaves_mistakes(self, answers: Iterable[tuple[Case, Answer]]) -> bool:
        """Whether one of these answers gets an example of its probe wrong."""
        plain = ((untagged(case), without_tags(answer.values, case)) for case, answer in answers)
        return any(self.clear_mistakes(values, case) for case, values in plain)

    def clear_mistakes(self, values: Values, case: Case) -> int:
        """The examples that are wrong under every tie rule and any rounding.

        On more than a few examples, w = 0 gets all of them wrong.
        """
        dynamics = structs.replace(self.learner, gamma_share=(0, 0)).dynamics(case)
        w = np.array(values)
        right = dynamics.margins(w) >= -_ROUNDING * (np.abs(dynamics.X) @ np.abs(w))
        return int(np.count_nonzero(~right)) if w.any() or len(case.y) < 8 else len(case.y)

    def retry_with(self, answers: Iterable[tuple[Case, Answer]]) -> "LinearSubject | None":
        """Probes without tags, if the function rounds them away or a regression leans on them."""
        answers = list(answers)
        tagged = [(case, answer.values) for case, answer in answers if case.tagged]
        learns = any(any(values) for _, values in tagged)
        keeps_tags = any(
            np.count_nonzero(values) > np.count_nonzero(without_tags(values, case))
            for case, values in tagged
        )
        leans = any(np.abs(on_tags(v, case)).max() * EPSILON > _HEAVY_TAG for case, v in tagged)
        return self._without_tags if leans or (learns and not keeps_tags) else None

    def own_rate(self, answers: Iterable[tuple[Case, Answer]]) -> float | None:
        """The step of the first probes, which take one update, if all others are made of it."""
        found = (self.alphas(answer.values, case) for case, answer in answers)
        shares = [alphas for alphas in found if alphas is not None and alphas.any()]
        rate = float(f"{shares[0].max():.6g}") if shares else 1
        return (
            rate if 0 < rate != 1 and all(are_whole(alphas / rate) for alphas in shares) else None
        )

    @functools.cached_property
    def _without_tags(self) -> "LinearSubject":
        def plain(plans: Iterable[tuple[Case, int]]) -> list[tuple[Case, int]]:
            return [(untagged(case), runs) for case, runs in plans]

        return replace(
            self,
            opening=plain(self.opening),
            pool=[untagged(case) for case in self.pool],
            second_look=lambda: plain(self.second_look()),
        )


def _in_turn(aspects: set[str]) -> list[str]:
    """The aspects in the order of doubt: the update, the problem's own, and the stop last."""
    return sorted(aspects, key=lambda a: (a != "update", a in ("order", "stop"), a))
