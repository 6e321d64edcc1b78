"""How the answers of a plain function are read, and what a mistake with no name costs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from grader.judge.case import Case
from grader.judge.checks.outcome import Failure
from grader.judge.evidence import Evidence
from grader.judge.form import Parts
from grader.judge.function import Function, parts_of
from grader.judge.loop import LoopProbes
from grader.judge.subject import Subject


@dataclass(frozen=True, eq=False, kw_only=True)
class FunctionSubject(Subject):
    """The subject of a `Function`, whose results have the shapes of its own."""

    rule: Function
    at_stake: Callable[..., Iterable[str] | None]
    at_work: Callable[[Evidence], bool] | None
    """Whether a function whose mistake has no name still does the algorithm's work."""
    loop: LoopProbes | None = None
    sampled: Sequence[Case] = ()
    """Cases whose runs are too many to list."""
    infinite: bool = False

    def form(self, case: Case) -> Parts:
        shapes = tuple(part.shape for part in parts_of(self.rule, case))
        return Parts(shapes, infinite=self.infinite)

    def loop_probes(self) -> LoopProbes | None:
        return self.loop

    def learns(self, evidence: Evidence) -> bool:
        try:
            return (self.at_work or super().learns)(evidence)
        except Failure:
            return False

    def aspects_at_stake(self, wrong: Iterable[Case]) -> Sequence[str] | None:
        stakes = [self.at_stake(*case.args.values()) for case in wrong]
        if not stakes or None in stakes:
            return None
        return sorted({aspect for aspects in stakes for aspect in aspects or ()})
