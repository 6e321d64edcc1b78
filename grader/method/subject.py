"""All that the method needs to know about one problem."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from grader.method.case import Answer, Case, Tally, Values
from grader.method.law import Rule
from grader.method.mistake import Mistake
from grader.result import Boundary, Table


@dataclass(frozen=True, eq=False, kw_only=True)
class Subject:
    function: str
    readings: Sequence[Rule]
    """Every correct way to read the statement, were its tie rule left open."""
    common_readings: Sequence[Rule]
    """The few of them under which to look first, and for two mistakes at once."""
    allowed: Sequence[Rule]
    """Those readings that the settings allow."""
    mistakes: Sequence[Mistake]
    """Where two explain the answers equally well, the earlier one is named."""
    opening: Sequence[tuple[Case, int]]
    """The probes that every submission gets, simplest first, each with its number of runs."""
    pool: Sequence[Case] = ()
    """Where to search for a probe that sets two rules apart."""
    second_look: Callable[[], Sequence[tuple[Case, int]]] = list
    """More probes for a wrong program, so that no mistake fits its answers by coincidence."""

    def read(self, value: Any, case: Case) -> Answer:
        """Raises `Failure` if the function's return value does not have the stated form."""
        raise NotImplementedError

    def show(self, answer: Answer, case: Case) -> str:
        raise NotImplementedError

    def table(self, case: Case) -> Table:
        """The case, for a student to read."""
        raise NotImplementedError

    def gallery(self) -> Sequence[Case]:
        """Cases that are easy to work by hand, simplest first."""
        return [case for case, _ in self.opening]

    def simpler(self, case: Case) -> Iterable[Case]:
        return ()

    def picture(self, case: Case, expected: Values, got: Values | None) -> Boundary | None:
        return None

    def proven_tally(self, values: Values, case: Case) -> Tally | None:
        """What the run did, if its answer alone proves that."""
        return None

    def describe(self, answers: Iterable[tuple[Case, Answer]]) -> tuple[str, Sequence[str] | None]:
        """For a mistake with no name: what differs, and the aspects in doubt (None for all)."""
        return f"`{self.function}` returns something that no correct program does.", None

    def retry_with(self, answers: Iterable[tuple[Case, Answer]]) -> "Subject | None":
        """Other probes, if the first answers show that these ones do not suit the function."""
        return None
