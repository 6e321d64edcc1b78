"""A formula, judged by its values, so that every way of writing the same one passes."""

import re

import numpy as np
from msgspec import field

from grader.course.assignment import Task
from grader.questions.arithmetic import FUNCTIONS, Values, evaluate, plain
from grader.questions.question import Key, Mark, Question, Typed, Unreadable, require

_POINTS = 24


class FormulaKey(Key, frozen=True):
    value: str
    why: dict[str, str] = field(default_factory=dict)
    """Tempting formulas, and why each is wrong."""


class Formula(Question, frozen=True, kw_only=True):
    variables: tuple[str, ...]
    key: FormulaKey | None = None

    def validate(self) -> None:
        names = {plain(name) for name in self.variables}
        require(
            0 < len(names) == len(self.variables)
            and all(re.fullmatch(r"[^\W\d]\w*", name) for name in names),
            "`variables` must list names that differ by more than case",
        )
        if not self.key:
            return
        for formula in self.key.value, *self.key.why:
            try:
                values = self._values(formula)
            except Unreadable as error:
                raise ValueError(f"{formula!r} cannot be read. {error}") from None
            require(np.isfinite(values).all(), f"{formula!r} must be defined from 0.25 to 4")
        for formula in self.key.why:
            require(
                not self._same(formula, self.key.value),
                f"`key.why` has {formula!r}, which equals the right answer",
            )

    def form(self) -> str:
        return (
            f"Write a formula in {', '.join(self.variables)}, using numbers, + - * / ^, "
            f"brackets and {', '.join(FUNCTIONS)} as needed."
        )

    def mark(self, typed: Typed, task: Task) -> Mark:
        formula = typed.line
        if not self.key:
            self._values(formula)
            return Mark(None, formula)
        if self._same(formula, self.key.value):
            return Mark(1, formula)
        for tempting, why in self.key.why.items():
            if self._same(formula, tempting):
                return Mark(0, formula, (why,), (tempting,))
        return Mark(0, formula, ("This formula gives other values. Try it on a small case.",))

    def solution(self, task: Task) -> str:
        return self.key.value if self.key else ""

    def _values(self, formula: str) -> Values:
        points = np.random.default_rng(0).uniform(0.25, 4, (len(self.variables), _POINTS))
        return evaluate(formula, dict(zip(self.variables, points, strict=True)))

    def _same(self, formula: str, other: str) -> bool:
        return np.allclose(self._values(formula), self._values(other), rtol=1e-9, atol=1e-12)
