"""How the answers of a plain function are read, and what a mistake with no name costs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from grader.judge.case import Answer, Case
from grader.judge.checks.outcome import Failure
from grader.judge.distribution import Algorithm, close, distribution_of
from grader.judge.evidence import Evidence
from grader.judge.examining import ANY_INPUT
from grader.judge.form import Parts, shaped
from grader.judge.function import Function, flattened, parts_of
from grader.judge.subject import Subject

_WRONG_ODDS = "Each of your results is possible, but some come too often and others too seldom."


@dataclass(frozen=True, eq=False, kw_only=True)
class FunctionSubject(Subject):
    """The subject of a `Function`, whose results have the shapes of its own."""

    rule: Function
    at_stake: Callable[..., Iterable[str] | None]
    at_work: Callable[[Evidence], bool] | None
    """Whether a function whose mistake has no name still does the algorithm's work."""
    sampled: Sequence[Case] = ()
    """Cases whose runs are too many to list."""
    infinite: bool = False

    def form(self, case: Case) -> Parts:
        shapes = tuple(part.shape for part in parts_of(self.rule, case))
        return Parts(shapes, infinite=self.infinite)

    def learns(self, evidence: Evidence) -> bool:
        try:
            return (self.at_work or self._is_often_right)(evidence)
        except Failure:
            return False

    def _is_often_right(self, evidence: Evidence) -> bool:
        """Whether it is right on a quarter of the larger cases, where `any-input` is checked."""
        answers = sorted(evidence.answers(), key=lambda each: each[0].work)
        larger = answers[len(answers) // 2 :]
        wrong = min(len(self._wrong_answers(rule, larger)) for rule in self.readings)
        cases = {case for case, _ in larger}
        return ANY_INPUT not in evidence.trial.aspects or wrong <= 0.75 * len(cases)

    def describe(self, evidence: Evidence) -> tuple[str, Sequence[str] | None]:
        """Says what differs. A part of the result or a kind of case that is never wrong is kept."""
        given = list(evidence.answers())
        wrong = min((self._wrong_answers(rule, given) for rule in self.readings), key=len)
        message = super().describe(evidence)[0] if wrong else _WRONG_ODDS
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
                given = shaped(values, [part.shape for part in right])
                parts = zip(self.returns, right, given, strict=True)
                wrong[case] = [n for n, a, b in parts if not close(flattened([a]), flattened([b]))]
        return wrong
