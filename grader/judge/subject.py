"""All that the method needs to know about one problem."""

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from msgspec import structs

from grader.judge import loop, unnamed
from grader.judge.case import Answer, Case, Tally, Values
from grader.judge.distribution import Algorithm, distribution_of
from grader.judge.form import Form
from grader.judge.mistake import Change, Mistake
from grader.judge.text import written
from grader.result import Boundary, Table
from grader.sandbox.calls import RNG
from grader.words import counted

if TYPE_CHECKING:
    from grader.judge.evidence import Evidence

ANY_INPUT = "any-input"
"""The aspect that pays for a crash or a hang on some inputs. Without it, one costs everything."""

_WRONG_ODDS = "Each of your results is possible, but some come too often and others too seldom."
_MOST_ROWS_SHOWN = 40


@dataclass(frozen=True, eq=False, kw_only=True)
class Subject:
    """One problem as the judge sees it: right algorithms, known mistakes and inputs to try."""

    function: str
    readings: Sequence[Algorithm]
    """Every correct way to read the statement, were its tie rule left open."""
    common_readings: Sequence[Algorithm]
    """The few of them under which to look first, and for two mistakes at once."""
    allowed: Sequence[Algorithm]
    """Those readings that the settings allow."""
    mistakes: Sequence[Mistake]
    """Where two explain the answers equally well, the earlier one is named."""
    opening: Sequence[tuple[Case, int]]
    """The probes that every submission gets, simplest first, each with its number of runs."""
    pool: Sequence[Case] = ()
    """Where to search for a probe that sets two rules apart."""
    second_look: Callable[[], Sequence[tuple[Case, int]]] = list
    """More probes for a wrong program, so that no mistake fits its answers by coincidence."""
    small_cases: Callable[[], Sequence[Case]] = list
    """Cases that are easy to work by hand, simplest first. Without any, the opening serves."""
    rows: Sequence[Sequence[str]] = ()
    """Each names arguments whose rows belong together. An example is shrunk by leaving rows out."""
    valid: Callable[..., bool] = lambda *_: True
    """Whether the arguments that are then left still fit the statement."""
    returns: Sequence[str] = ("result",)
    """The names of the parts of the function's result."""
    slips: Sequence[str] = ("tie", "count")
    """The aspects that are bookkeeping: a mistake in one leaves the algorithm itself right."""
    most_doubts: int | None = None
    """The most aspects that a mistake with no name can cost, since it may well be just one."""
    names_pairs: bool = True
    """False if an answer says too little to tell two mistakes at once."""
    is_stated: bool = True
    """False if the readings have a mistake built in, so as to look for a second one."""

    def with_readings(self, change: Change) -> Self:
        """The same subject, with this change made to every reading."""

        def changed(rules: Sequence[Algorithm]) -> list[Algorithm]:
            return list(dict.fromkeys(structs.replace(rule, **change) for rule in rules))

        return replace(
            self,
            readings=changed(self.readings),
            common_readings=changed(self.common_readings),
            allowed=changed(self.allowed),
        )

    def form(self, case: Case) -> Form:
        """What the function must return on this case."""
        raise NotImplementedError

    def read(self, value: Any, case: Case) -> Answer:
        """Raises `Failure` if the function's return value does not have the stated form."""
        return self.form(case).read(value, self.returns, case)

    def show(self, answer: Answer, case: Case) -> str:
        return self.form(case).show(answer, self.returns, case)

    def table(self, case: Case) -> Table:
        """The case, for a student to read."""
        given = {name: value for name, value in case.args.items() if value is not RNG}
        if not self.rows:
            values = tuple((name, written(value)) for name, value in given.items())
            return Table("The arguments", ("Name", "Value"), values)
        names = self.rows[0]
        cells = zip(*(case.args[name][:_MOST_ROWS_SHOWN] for name in names), strict=True)
        rows = tuple((str(n), *map(written, row)) for n, row in enumerate(cells, start=1))
        others = [f"{name} = {written(given[name])}" for name in given if name not in names]
        caption = "; ".join([counted(len(case.args[names[0]]), "row"), *others])
        return with_times(Table(caption, ("n", *names), rows), case)

    def gallery(self) -> Sequence[Case]:
        """The cases among which to look for an example, simplest first."""
        return self._gallery

    @functools.cached_property
    def _gallery(self) -> Sequence[Case]:
        opening = (case for case, _ in self.opening)
        return self.small_cases() or sorted(opening, key=lambda case: case.work)

    def simpler(self, case: Case) -> Iterable[Case]:
        """The case with some rows left out, the boldest cuts first."""
        for names in reversed(self.rows):
            for dropped in _stretches(len(case.args[names[0]])):
                args = case.args | {name: np.delete(case.args[name], dropped, 0) for name in names}
                if self.valid(*args.values()):
                    yield replace(case, args=args, stored_as=None)

    def picture(self, case: Case, expected: Values | None, got: Values | None) -> Boundary | None:
        return None

    def updates_shown(self, rule: Algorithm, case: Case, answer: Answer) -> float | None:
        """The fewest updates that can have led to this answer. None if the rule makes none."""
        tallies = distribution_of(rule, case).tallies_of(answer.values)
        return min((tally.updates for tally in tallies), default=None)

    def loop_probes(self) -> loop.LoopProbes | None:
        """For a learner of weights that is driven by its mistakes: the cases that show its loop."""
        return None

    def learns(self, evidence: "Evidence") -> bool:
        """Whether a wrong program that follows no known rule still does the work of learning."""
        if probes := self.loop_probes():
            return loop.has_loop(evidence, probes)
        return ANY_INPUT not in evidence.trial.aspects or unnamed.is_often_right(evidence)

    def learns_without_end(self, evidence: "Evidence") -> bool:
        """Whether a program that hangs on most inputs is seen to learn while it runs."""
        probes = self.loop_probes()
        return bool(probes and loop.has_endless_loop(evidence, probes))

    def describe(self, evidence: "Evidence") -> tuple[str, Sequence[str] | None]:
        """For a program that follows no known rule: what differs, and which aspects are in doubt.

        The likeliest aspects come first.
        """
        misfit = unnamed.closest(self.readings, list(evidence.answers()))
        if parts := unnamed.wrong_parts(self, misfit):
            names = " and ".join(f"`{name}`" for name in parts)
            return f"What you return as {names} is not what the statement defines.", parts
        impossible = f"`{self.function}` returns something that no correct program does."
        message = impossible if misfit.wrong else _WRONG_ODDS
        if (at_stake := self.aspects_at_stake(misfit.wrong)) is not None:
            return message, at_stake
        every = dict.fromkeys(m.aspect for m in self.mistakes if not m.grave)
        aspects = [aspect for aspect in every if aspect not in self.slips]
        return message, aspects if ANY_INPUT in evidence.trial.aspects else None

    def aspects_at_stake(self, wrong: Iterable[Case]) -> Sequence[str] | None:
        """The only aspects that wrong answers to these cases put in doubt. None if any may be."""
        return None

    def known_counts(self, evidence: "Evidence") -> Iterable[tuple[Case, Answer, Tally]]:
        """For a program that follows no known rule: answers, with the updates that each proves."""
        return ()

    def breaks_tie_rule(self, evidence: "Evidence") -> bool:
        """Whether a program that follows no known rule breaks the tie rule of the settings."""
        return False

    def retry_with(self, answers: Iterable[tuple[Case, Answer]]) -> "Subject | None":
        """Other probes, if the first answers show that these ones do not suit the function."""
        return None


def with_times(table: Table, case: Case) -> Table:
    """The table of a case's examples, with how often each stands in the data if not once."""
    if not case.times:
        return table
    rows = tuple((*row, f"{times:,}") for row, times in zip(table.rows, case.times, strict=False))
    return Table(table.caption, (*table.header, "Times"), rows)


def _stretches(length: int) -> Iterator[slice]:
    """What to try leaving out: halves, then quarters, and so on down to single rows."""
    size = length // 2
    while size:
        yield from (slice(start, start + size) for start in range(0, length, size))
        size //= 2
