"""Chooses how to show a wrong program: by an impossible answer, or by how often each one comes."""

import contextlib
from collections import Counter
from collections.abc import Sequence

from grader.judge.case import Answer, Case
from grader.judge.checks.outcome import Failure
from grader.judge.distribution import Algorithm, distance, distribution_of
from grader.judge.evidence import Evidence
from grader.judge.examples import Shows, smallest_example, snippet
from grader.judge.frequency import surprise
from grader.judge.tags import untagged, without_tags
from grader.result import Example, Table

_RUNS_TO_SHOW = 200
_PLAIN_TO_SEE = 0.2
"""In nats for each run."""


def nearest_reading(evidence: Evidence, wrong: Algorithm | None) -> Algorithm:
    """The allowed reading to teach from: the one with the student's own conventions."""

    def likeness(reading: Algorithm) -> float:
        if wrong is not None:
            return sum(getattr(reading, f) == getattr(wrong, f) for f in wrong.__struct_fields__)
        return sum(
            distribution_of(reading, c).chance(answer.values) for c, answer in evidence.answers()
        )

    return max(evidence.subject.allowed, key=likeness)


def show_wrong_answer(
    evidence: Evidence,
    reading: Algorithm,
    right: Sequence[Algorithm],
    wrong: Algorithm | None = None,
) -> Example | None:
    shown = smallest_example(evidence, reading, _impossible_under([reading, *right]))
    if shown or evidence.hangs:
        return shown
    if all(seen.total() == 1 for seen in evidence.seen.values()):
        # Single runs have no frequencies, though together they can be too lucky for a coin.
        return smallest_example(evidence, reading, _impossible_under(right[:1]))
    if wrong and (small := _on_small_case(evidence, reading, wrong)):
        return show_frequencies(small, reading)
    return show_frequencies(evidence, max([reading, *right], key=evidence.log_likelihood))


def _impossible_under(rules: Sequence[Algorithm]) -> Shows:
    def shows(case: Case, answer: Answer) -> bool:
        distributions = (distribution_of(rule, case) for rule in rules)
        return not any(
            distribution.unfinished or distribution.chance(answer.values)
            for distribution in distributions
        )

    return shows


def _on_small_case(evidence: Evidence, reading: Algorithm, wrong: Algorithm) -> Evidence | None:
    """Many runs on the first case of the gallery on which the two rules plainly differ."""
    for case in evidence.subject.gallery():
        if distance(distribution_of(reading, case), distribution_of(wrong, case)) > _PLAIN_TO_SEE:
            small = Evidence(evidence.trial, evidence.subject)
            with contextlib.suppress(Failure):
                small.draw([(case, 1), (case, _RUNS_TO_SHOW - 1)])
                return None if small.hangs else small
    return None


def show_frequencies(evidence: Evidence, rule: Algorithm) -> Example:
    """For a program whose answers are all possible, but come too often or too seldom."""
    subject = evidence.subject
    case = max(evidence.seen, key=lambda case: surprise(evidence, rule, case))
    distribution, runs, plain = (
        distribution_of(rule, case),
        evidence.seen[case].total(),
        untagged(case),
    )
    seen = {values or (): count for values, count in evidence.seen[case].items()}
    times, chances = (distribution.frequencies(seen) or [(Counter(), distribution.chances)])[0]
    odd = sorted(chances, key=lambda values: -abs(times[values] / runs - chances[values]))
    rows = [
        (
            subject.show(Answer(without_tags(values, case)), plain),
            _share(distribution.chance(values)),
            _share(times[values] / runs),
        )
        for values in odd[:5]
    ]
    result, correct, yours = rows[0]
    caption = f"How often each result comes, in {runs:,} runs of yours"
    return Example(
        data=subject.table(plain),
        expected=f"{result} in {correct} of the runs",
        got=f"{result} in {yours if times[odd[0]] else 'none'} of your {runs:,} runs",
        snippet=snippet(subject.function, plain, runs=max(runs, 1000)),
        steps=Table(caption, ("Result", "A correct program", "Yours"), tuple(rows)),
    )


def _share(chance: float) -> str:
    return "under 0.1%" if 0 < chance < 0.001 else f"{chance:.1%}"
