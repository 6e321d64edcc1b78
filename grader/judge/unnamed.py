"""What its answers say of a wrong function that follows no known rule."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from grader.judge.case import Answer, Case, Values
from grader.judge.distribution import Algorithm, can_give, close, distribution_of
from grader.judge.form import Parts, shaped

if TYPE_CHECKING:
    from grader.judge.evidence import Evidence
    from grader.judge.subject import Subject


class Misfit(NamedTuple):
    """A reading, and for each case on which it is broken, an answer that it cannot give."""

    rule: Algorithm
    wrong: dict[Case, Values]


def closest(readings: Sequence[Algorithm], answers: Sequence[tuple[Case, Answer]]) -> Misfit:
    """The reading that allows the answers to most cases."""

    def misfit(rule: Algorithm) -> Misfit:
        wrong = {case: a.values for case, a in answers if not can_give([rule], case, a.values)}
        return Misfit(rule, wrong)

    return min(map(misfit, readings), key=lambda each: len(each.wrong))


def is_often_right(evidence: "Evidence") -> bool:
    """Whether one reading allows its answers on a quarter of the larger cases."""
    answers = sorted(evidence.answers(), key=lambda each: each[0].work)
    larger = answers[len(answers) // 2 :]
    wrong = closest(evidence.subject.readings, larger).wrong
    return len(wrong) <= 0.75 * len({case for case, _ in larger})


def wrong_parts(subject: "Subject", misfit: Misfit) -> list[str]:
    """The names of the result's parts that are ever wrong, provided that another never is."""
    (rule, wrong), found = misfit, set()
    for case, values in wrong.items():
        form, right = subject.form(case), next(iter(distribution_of(rule, case).chances), None)
        if right and isinstance(form, Parts) and not form.has_count:
            parts = zip(
                subject.returns, *(shaped(v, form.shapes) for v in (right, values)), strict=True
            )
            found |= {name for name, a, b in parts if not close(tuple(a.flat), tuple(b.flat))}
    return [name for name in subject.returns if name in found and len(found) < len(subject.returns)]
