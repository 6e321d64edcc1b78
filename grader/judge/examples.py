"""Finds the smallest case that shows a mistake, and lays it out for the student."""

import contextlib
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from grader.judge.case import Answer, Case
from grader.judge.checks.outcome import Failure
from grader.judge.distribution import Algorithm, distribution_of
from grader.judge.evidence import Evidence
from grader.judge.subject import Subject
from grader.judge.tags import untagged, without_tags
from grader.result import Example
from grader.sandbox.calls import RNG

Shows = Callable[[Case, Answer], bool]
Sighting = tuple[Case, Answer]

_RUNS_IF_RANDOM = 6
_CASES_PER_DRAW = 8
_MOST_SHRINKS = 30


def smallest_example(evidence: Evidence, rule: Algorithm, shows: Shows) -> Example | None:
    """A case with an answer that `shows` the mistake, beside what the correct `rule` does."""
    seen = [(case, answer) for case, answer in evidence.answers() if shows(case, answer)]
    subject = evidence.subject
    found = None if evidence.hangs else _first_sighting(evidence, subject.gallery(), shows)
    if found is None:
        if not seen:
            return None
        case, answer = min(seen, key=lambda sighting: (sighting[0].tagged, sighting[0].work))
        found = untagged(case), Answer(without_tags(answer.values, case), answer.updates)
    for _ in range(0 if evidence.hangs else _MOST_SHRINKS):
        if not (simpler := _first_sighting(evidence, list(subject.simpler(found[0])), shows)):
            break
        found = simpler
    case, answer = found
    return example(subject, rule, case, subject.show(answer, case), answer)


def example(
    subject: Subject, rule: Algorithm, case: Case, got: str, answer: Answer | None = None
) -> Example:
    case = untagged(case)
    distribution = distribution_of(rule, case)
    likeliest = sorted(distribution.chances, key=distribution.chance, reverse=True)
    # A wrong count is clearest beside the right count for the same weights.
    shown = (answer and distribution.matches(answer.values)) or likeliest
    texts = []
    for values in shown if len(shown) <= 3 else shown[:2]:
        counts = [tally.updates for tally in distribution.tallies_of(values)]
        texts.append(subject.show(Answer(values, min(counts, default=None)), case))
    more = f", or one of {len(shown) - 2} others" if len(shown) > 3 else ""
    return Example(
        data=subject.table(case),
        expected=", or ".join(texts) + more,
        got=got,
        snippet=snippet(subject.function, case, runs=20 if answer else 1),
        steps=rule.steps(case),
        picture=subject.picture(case, shown[0], answer.values if answer else None),
    )


def _first_sighting(evidence: Evidence, cases: Sequence[Case], shows: Shows) -> Sighting | None:
    scratch = Evidence(evidence.trial, evidence.subject, skips_faults=evidence.skips_faults)
    with contextlib.suppress(Failure):
        for start in range(0, len(cases), _CASES_PER_DRAW):
            chunk = cases[start : start + _CASES_PER_DRAW]
            scratch.draw([(case, _RUNS_IF_RANDOM if case.is_random else 1) for case in chunk])
            for case, answer in scratch.answers():
                if case in chunk and shows(case, answer):
                    return case, answer
            if scratch.exhausted:
                break
    return None


def snippet(function: str, case: Case, runs: int) -> str:
    lines = ["import numpy as np", "", *_assignments(case)]
    call = f"{function}({', '.join(case.args)})"
    if not case.is_random:
        return "\n".join([*lines, f"print({call})"])
    lines.append("rng = np.random.default_rng(0)")
    if runs == 1:
        return "\n".join([*lines, "for _ in range(20):", f"    print({call})"])
    tally = f"print(Counter(str({call}) for _ in range({runs})))"
    return "\n".join(["from collections import Counter", *lines, tally])


def _assignments(case: Case) -> Iterable[str]:
    for name, value in case.args.items():
        if isinstance(value, np.ndarray):
            copies = f" * {case.copies}" if case.copies > 1 else ""
            times = f".repeat({list(case.times)}, axis=0)" if case.times else ""
            yield f"{name} = np.array({value.tolist()}{copies}){times}"
        elif value is not RNG:
            yield f"{name} = {value!r}"
