"""A learner that reports the length of w after each update.

The last length and the number of lengths stand for the run, as w and its count do elsewhere, so
the runs of a rule still merge. `growth` checks the lengths in between.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from msgspec import structs

from grader.authoring import (
    Answer,
    Case,
    Evidence,
    Series,
    Tally,
    Values,
    number,
)
from grader.linear.learner import Learner, LearnerWalk
from grader.linear.state import State
from grader.linear.subject import LinearSubject


class Norms(Learner, frozen=True):
    norm: float = 2
    power: int = 1
    first_weight: int = 0
    """The first that counts towards the length."""
    noted_before: bool = False
    """Whether a length is noted before the update."""

    def walk(self, case: Case) -> "NormsWalk":
        return NormsWalk(self, case)


class NormsWalk(LearnerWalk):
    rule: Norms

    def advance(self, state: State) -> Iterator[tuple[State | None, float]]:
        for new, chance in super().advance(state):
            if new and self.rule.noted_before:
                new = structs.replace(new, memory=state.weights)
            yield new, chance

    def answer(self, state: State) -> Values:
        w = np.frombuffer(state.memory or state.weights)[self.rule.first_weight :]
        length = float(np.linalg.norm(w, self.rule.norm)) if state.updates else 0.0
        return Series.ending(length**self.rule.power, self.case)

    def columns(self, state: State) -> dict[str, str]:
        return {"‖w‖": number(np.linalg.norm(state.w).item()) if state.updates else ""}


@dataclass(frozen=True, eq=False, kw_only=True)
class NormsSubject(LinearSubject):
    @classmethod
    def of(cls, subject: LinearSubject) -> "NormsSubject":
        given = {field.name: getattr(subject, field.name) for field in fields(subject)}
        return replace(cls(**given), returns=["lengths"])

    def form(self, case: Case) -> Series:
        return Series("length")

    def gallery(self) -> Sequence[Case]:
        """The small cases on which no two runs of different lengths end alike."""
        distributions = ((case, self.learner.distribution(case)) for case in super().gallery())
        return [
            case
            for case, distribution in distributions
            if all(len(t) == 1 for t in distribution.tallies.values())
        ]

    def picture(self, *_: Any, **__: Any) -> None:
        return None

    def alphas(self, values: Values, case: Case) -> None:
        return None

    def describe(self, evidence: Evidence) -> tuple[str, Sequence[str] | None]:
        message = "Your last length is not that of a w that the stated updates lead to."
        return message, ("update", "length", "order", "stop")

    def known_counts(self, evidence: Evidence) -> Iterable[tuple[Case, Answer, Tally]]:
        return ()

    def breaks_tie_rule(self, evidence: Evidence) -> bool:
        return False

    def retry_with(self, answers: Iterable[tuple[Case, Answer]]) -> None:
        return None
