"""How the answers of a linear learner are read, shown and simplified."""

import functools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from msgspec import structs

from grader.checks import returned
from grader.linear.learner import Learner
from grader.method.case import Answer, Case, Tally, Values
from grader.method.law import Rule
from grader.method.subject import Subject
from grader.method.tags import (
    EPSILON,
    are_whole,
    corrections,
    in_units,
    on_tags,
    untagged,
    without_tags,
)
from grader.method.text import counted, number, vector
from grader.result import Boundary, Table
from reference.scoring import Floats

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_WIDEST_TABLE = 10
_HEAVY_TAG = 1e9


@dataclass(frozen=True, eq=False, kw_only=True)
class LinearSubject(Subject):
    learner: Learner
    """The rule, with any one of its readings."""
    returns: tuple[str, ...] = "w", "updates"
    unexposed: frozenset[str] = frozenset()
    """Those of `returns` that the code does not give. Without w, an answer's value is its count."""
    any_rate: bool = False
    """Whether the function may have a learning rate of its own, which only scales w."""
    has_x0: bool = True
    small_cases: Callable[[], Sequence[Case]]

    def read(self, value: Any, case: Case) -> Answer:
        given = dict(zip(self.returns, returned.parts(value, *self.returns), strict=True))
        counts = "updates" in given.keys() - self.unexposed
        if "w" in self.unexposed:
            return Answer((returned.whole(given["updates"], "updates"),))
        weights = returned.numbers(given["w"], "w", case.X.shape[1]).tolist()
        if "theta" in given:
            weights.append(returned.real(given["theta"], "theta"))
        count = returned.whole(given["updates"], "updates") if counts else None
        return Answer(in_units(weights, case), count)

    def count(self, answer: Answer) -> float:
        return answer.values[0] if "w" in self.unexposed else answer.updates or 0

    def show(self, answer: Answer, case: Case) -> str:
        if "w" in self.unexposed:
            return counted(answer.values[0], "update")
        values = without_tags(answer.values, case)
        text = f"w = {vector(values)}"
        if "theta" in self.returns:
            text = f"w = {vector(values[:-1])}, θ = {number(values[-1])}"
        if "updates" in self.returns and answer.updates is not None:
            text += f" after {counted(answer.updates, 'update')}"
        return text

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
        return Table(", ".join([counted(len(rows), "example"), *details]), ("n", *names, "y"), rows)

    def gallery(self) -> Sequence[Case]:
        return self._gallery

    @functools.cached_property
    def _gallery(self) -> Sequence[Case]:
        return self.small_cases()

    def simpler(self, case: Case) -> Iterable[Case]:
        for n in range(len(case.y)) if len(case.y) > 2 and case not in self._gallery else ():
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
            return values[0], values[1], values[2]
        theta = values[2] if "theta" in self.returns else self.learner.threshold.of(case)
        return -theta, values[0], values[1]

    def alphas(self, values: Values, case: Case) -> Floats | None:
        """How often each example was added to these weights, if they are a sum of examples."""
        if "w" in self.unexposed:
            return None
        found = corrections(values, case, self.learner.inputs(case))
        return None if found is None else found / case.args.get("eta", 1)

    def proven_tally(self, values: Values, case: Case) -> Tally | None:
        alphas = self.alphas(values, case)
        if alphas is None or (alphas < 0).any() or not are_whole(alphas):
            return None
        return Tally(round(alphas.sum()), round(alphas[case.y > 0].sum()), cycle=len(alphas))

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

    def describe(self, answers: Iterable[tuple[Case, Answer]]) -> tuple[str, Sequence[str] | None]:
        if "w" in self.unexposed:
            return "Your count is not the one that the stated updates lead to.", None
        answers = list(answers)
        if not self.adds_examples(answers):
            in_doubt = ("update", "order", "stop", "pocket", "threshold", "margin")
            message = "Your weights are not those that the stated updates lead to."
            return message, in_doubt if self.keeps_count_in_tags(answers) else None
        return (
            "Each of your updates adds an example, as it should, but the weights that you return "
            "are not those that the stated choice of examples leads to.",
            ("order", "stop", "pocket", "margin"),
        )

    def retry_with(self, answers: Iterable[tuple[Case, Answer]]) -> "LinearSubject | None":
        """Rounded weights lose their tags, and a regression leans on them. Both get none."""
        answers = list(answers)
        if self.any_rate and (rate := self.own_rate(answers)):
            return self.with_readings(rate=rate)
        tagged = [(case, answer.values) for case, answer in answers if case.tagged]
        learns = any(any(values) for _, values in tagged)
        keeps_tags = any(
            np.count_nonzero(values) > np.count_nonzero(without_tags(values, case))
            for case, values in tagged
        )
        leans = any(np.abs(on_tags(v, case)).max() * EPSILON > _HEAVY_TAG for case, v in tagged)
        return self._without_tags if leans or (learns and not keeps_tags) else None

    def with_readings(self, **change: Any) -> "LinearSubject":
        """The same subject, with this change made to every reading."""

        def changed(rules: Sequence[Rule]) -> list[Rule]:
            return [structs.replace(rule, **change) for rule in rules]

        return replace(
            self,
            any_rate=False,
            readings=changed(self.readings),
            common_readings=changed(self.common_readings),
            allowed=changed(self.allowed),
        )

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
