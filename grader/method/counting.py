"""Holds the count that a function reports against the updates that its weights prove."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from grader.method.case import Case, Tally, Values
from grader.method.evidence import Evidence
from grader.method.law import Rule, law_of
from grader.method.mistake import Mistake


class Claim(NamedTuple):
    case: Case
    values: Values
    reported: int
    tallies: set[Tally]
    """Every way in which a run can have reached these values."""

    @property
    def true(self) -> bool:
        return any(tally.updates == self.reported for tally in self.tallies)


def claims(evidence: Evidence, *rules: Rule) -> Iterator[Claim]:
    """Each count that can be checked, by the rules that the program may follow or by tags."""
    for case, (values, count) in evidence.answers():
        if count is not None:
            tallies = {tally for rule in rules for tally in law_of(rule, case).tallies_of(values)}
            if not rules and (proven := evidence.subject.proven_tally(values, case)):
                tallies = {proven}
            if tallies:
                yield Claim(case, values, count, tallies)


def counts_agree(evidence: Evidence, rule: Rule) -> bool:
    return all(claim.true for claim in claims(evidence, rule))


def miscount(evidence: Evidence, made: list[Claim]) -> Mistake | None:
    """A known way of counting that gives every reported count."""
    fitting = [
        mistake
        for mistake in evidence.subject.mistakes
        for relation in mistake.counts
        if all(any(relation(tally, claim.reported) for tally in claim.tallies) for claim in made)
    ]
    return max(fitting, key=lambda mistake: evidence.trial.mentions(mistake.clue), default=None)


def is_invented(made: list[Claim]) -> bool:
    """Whether the count ignores the run: it follows from the shape of the data alone."""
    counts_by_shape, updates_by_shape = defaultdict(set), defaultdict(set)
    for claim in made:
        counts_by_shape[claim.case.X.shape].add(claim.reported)
        updates_by_shape[claim.case.X.shape].add(min(tally.updates for tally in claim.tallies))
    telling = [shape for shape, updates in updates_by_shape.items() if len(updates) > 1]
    return bool(telling) and all(len(counts_by_shape[shape]) == 1 for shape in telling)
