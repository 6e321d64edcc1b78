"""How the answers of a plain function are read, shown and simplified."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from grader.judge.case import Answer, Case
from grader.judge.checks import returned
from grader.judge.checks.outcome import Failure
from grader.judge.distribution import Algorithm, close, distribution_of
from grader.judge.evidence import Evidence
from grader.judge.examining import ANY_INPUT
from grader.judge.function import Function, flattened, parts_of, shaped
from grader.judge.subject import Subject, with_times
from grader.judge.text import counted, written
from grader.result import Table
from grader.sandbox.calls import RNG

_MOST_ROWS_SHOWN = 40


@dataclass(frozen=True, eq=False, kw_only=True)
class ArgumentSubject(Subject):
    """Shows and simplifies cases of any arguments."""

    rows: Sequence[Sequence[str]]
    """Each names arguments whose rows belong together."""
    valid: Callable[..., bool] = lambda *_: True

    def table(self, case: Case) -> Table:
        given = {name: value for name, value in case.args.items() if value is not RNG}
        if not self.rows:
            values = tuple((name, written(value)) for name, value in given.items())
            return Table("The arguments", ("Name", "Value"), values)
        names = self.rows[0]
        cells = zip(*(case.args[name][:_MOST_ROWS_SHOWN] for name in names), strict=True)
        rows = tuple((str(n), *map(written, row)) for n, row in enumerate(cells, start=1))
        others = [_equation(name, value) for name, value in given.items() if name not in names]
        caption = "; ".join([counted(len(case.args[names[0]]), "row"), *others])
        return with_times(Table(caption, ("n", *names), rows), case)

    def gallery(self) -> Sequence[Case]:
        return sorted(super().gallery(), key=lambda case: case.work)

    def simpler(self, case: Case) -> Iterable[Case]:
        for names in reversed(self.rows):
            for dropped in _stretches(len(case.args[names[0]])):
                args = case.args | {name: np.delete(case.args[name], dropped, 0) for name in names}
                if self.valid(*args.values()):
                    yield replace(case, args=args, stored_as=None)


@dataclass(frozen=True, eq=False, kw_only=True)
class FunctionSubject(ArgumentSubject):
    rule: Function
    at_stake: Callable[..., Iterable[str] | None]
    at_work: Callable[[Evidence], bool] | None
    """Whether a function whose mistake has no name still does the algorithm's work."""
    sampled: Sequence[Case] = ()
    """Cases whose runs are too many to list."""
    infinite: bool = False

    def read(self, value: Any, case: Case) -> Answer:
        given = returned.parts(value, *self.returns)
        parts = zip(given, self.returns, parts_of(self.rule, case), strict=True)
        return Answer(
            flattened(
                [
                    returned.array(part, name, like.shape, infinite=self.infinite)
                    for part, name, like in parts
                ]
            )
        )

    def show(self, answer: Answer, case: Case) -> str:
        parts = shaped(answer.values, parts_of(self.rule, case))
        return ", ".join(map(_equation, self.returns, parts))

    def learns(self, evidence: Evidence) -> bool:
        try:
            return (self.at_work or self._is_often_right)(evidence)
        except Failure:
            return False

    def _is_often_right(self, evidence: Evidence) -> bool:
        """On a quarter of the larger cases. Without `any-input`, only `describe` counts."""
        answers = sorted(evidence.answers(), key=lambda each: each[0].work)
        larger = answers[len(answers) // 2 :]
        wrong = min(len(self._wrong_answers(rule, larger)) for rule in self.readings)
        cases = {case for case, _ in larger}
        return ANY_INPUT not in evidence.trial.aspects or wrong <= 0.75 * len(cases)

    def describe(self, evidence: Evidence) -> tuple[str, Sequence[str] | None]:
        """Each part of the result, or each kind of case, that is always right keeps its points."""
        given = list(evidence.answers())
        wrong = min((self._wrong_answers(rule, given) for rule in self.readings), key=len)
        message, _ = super().describe(evidence)
        parts = [name for name in self.returns if any(name in names for names in wrong.values())]
        if 0 < len(parts) < len(self.returns):
            names = " and ".join(f"`{name}`" for name in parts)
            return f"What you return as {names} is not what the statement defines.", parts
        stakes = [self.at_stake(*case.args.values()) for case in wrong]
        if not stakes or None in stakes:
            has_shares = ANY_INPUT in evidence.trial.aspects
            every = {mistake.aspect for mistake in self.mistakes if not mistake.grave}
            return message, sorted(every.difference(self.slips)) if has_shares else None
        return message, sorted({aspect for aspects in stakes for aspect in aspects or ()})

    def _wrong_answers(
        self, rule: Algorithm, answers: list[tuple[Case, Answer]]
    ) -> dict[Case, list[str]]:
        """For each case whose answer `rule` does not allow, the names of the parts that differ."""
        assert isinstance(rule, Function)
        wrong = {}
        for case, (values, _) in answers:
            if not distribution_of(rule, case).chance(values):
                right = parts_of(rule, case)
                parts = zip(self.returns, right, shaped(values, right), strict=True)
                wrong[case] = [n for n, a, b in parts if not close(flattened([a]), flattened([b]))]
        return wrong


def _equation(name: str, value: Any) -> str:
    return f"{name} = {written(value)}"


def _stretches(length: int) -> Iterator[slice]:
    """What to try leaving out: halves, then quarters, and so on down to single rows."""
    size = length // 2
    while size:
        yield from (slice(start, start + size) for start in range(0, length, size))
        size //= 2
