"""What its answers say of a wrong function that follows no known rule."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from grader.judge.case import Answer, Case, Values
from grader.judge.distribution import Algorithm, can_give, close, distribution_of
from grader.judge.form import Parts, shaped

if TYPE_CHECKING:
    from grader.judge.evidence import Evidence


def wrong_cases(evidence: "Evidence") -> list[Case]:
    """The cases with an answer that is impossible under the reading that fits best."""
    return list(_closest(evidence, list(evidence.answers()))[1])


def is_often_right(evidence: "Evidence") -> bool:
    """Whether one reading allows its answers on a quarter of the larger cases."""
    answers = sorted(evidence.answers(), key=lambda each: each[0].work)
    larger = answers[len(answers) // 2 :]
    return len(_closest(evidence, larger)[1]) <= 0.75 * len({case for case, _ in larger})


def wrong_parts(evidence: "Evidence") -> list[str]:
    """The names of the result's parts that are ever wrong, provided that another never is."""
    subject, found = evidence.subject, set()
    rule, wrong = _closest(evidence, list(evidence.answers()))
    for case, values in wrong.items():
        form, right = subject.form(case), next(iter(distribution_of(rule, case).chances), None)
        if right and isinstance(form, Parts) and not form.has_count:
            parts = zip(
                subject.returns, *(shaped(v, form.shapes) for v in (right, values)), strict=True
            )
            found |= {name for name, a, b in parts if not close(tuple(a.flat), tuple(b.flat))}
    return [name for name in subject.returns if name in found and len(found) < len(subject.returns)]


def _closest(
    evidence: "Evidence", answers: Sequence[tuple[Case, Answer]]
) -> tuple[Algorithm, dict[Case, Values]]:
    """The reading that allows the answers to most cases, and an answer to each of the others."""
    misfits = (
        (
            rule,
            {case: values for case, (values, _) in answers if not can_give([rule], case, values)},
        )
        for rule in evidence.subject.readings
    )
    return min(misfits, key=lambda each: len(each[1]))
