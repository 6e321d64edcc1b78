"""What can be read straight off a linear learner's answers, with no rule to compare them with."""

import functools
import math
import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from grader.judge.case import Case, Values
from grader.judge.distribution import can_give, close
from grader.judge.evidence import Evidence
from grader.judge.mistake import Change
from grader.judge.tags import are_whole, in_units, is_twins
from grader.linear.learner import Learner
from grader.linear.subject import LinearSubject
from grader.linear.updates import least_squares
from reference.scoring import Floats

_SEVERAL = 4
"""More than the two probes of twins, on which a row of X is the answer."""
_SETS_A_SEED = re.compile(rb"(?:seed|default_rng|RandomState|Random|PCG64|MT19937)\(\s*[^\s)]")


def starting_weights(evidence: Evidence) -> set[float]:
    """The weights on the first probe's blank columns, which no update can have changed."""
    case, seen = next(iter(evidence.seen.items()))
    blank = np.flatnonzero(~case.X.any(axis=0))
    return {values[column] for values in seen if values for column in blank}


def starts_seen(evidence: Evidence) -> list[Change]:
    fit = [] if is_least_squares(evidence) else [least_squares]
    return [{"start": start} for start in (*sorted(starting_weights(evidence))[:1], *fit)]


def unit_answers(evidence: Evidence) -> list[Change]:
    lengths = [np.linalg.norm(_plain(answer.values, case)) for case, answer in evidence.answers()]
    return [{"unit_answer": True}] if np.isin(np.round(lengths, 4), (0, 1)).all() else []


def is_least_squares(evidence: Evidence) -> bool:
    subject, answers = subject_of(evidence), list(evidence.answers())
    fits = (
        (least_squares(subject.learner.inputs(c), c.y), _plain(a.values, c)) for c, a in answers
    )
    return len(answers) > 2 and all(close(tuple(fit), tuple(w)) for fit, w in fits)


def first_steps(evidence: Evidence) -> set[float]:
    """How far the first update goes on the first probes, as a multiple of the right step."""
    tagged = [alphas for case, alphas in _alphas(evidence) if len(case.y) <= 2]
    return {float(alphas.sum()) for alphas in tagged[:6] if alphas.sum() > 0}


def has_own_rate(evidence: Evidence) -> bool:
    subject, answers = subject_of(evidence), list(evidence.answers())
    sums = all(subject.alphas(a.values, case) is not None for case, a in answers if case.tagged)
    return sums and subject.own_rate(answers) is not None


def starts_elsewhere(evidence: Evidence) -> bool:
    """Whether the weights start at random. A start at one round number has a rule of its own."""
    weights = starting_weights(evidence)
    return (len(weights) > 1 or any(w * 2**12 % 1 for w in weights)) and _learns(evidence)


def ignores_mistakes(evidence: Evidence) -> bool:
    """Whether every example is added once, or in one smaller share, however the examples lie."""
    shares = [alphas for case, alphas in _alphas(evidence) if len(case.y) > 2]
    return len(shares) > 2 and all(0 < a[0] < 1.5 and np.ptp(a) < 1e-6 for a in shares)


def ignores_data(evidence: Evidence) -> bool:
    """Whether probes of one shape all get one answer."""
    cases, answers = defaultdict(set), defaultdict(set)
    for case, answer in evidence.answers():
        cases[case.X.shape].add(case)
        answers[case.X.shape].add(answer.values)
    shared = [shape for shape in cases if len(cases[shape]) > 1]
    return len(shared) > 1 and all(len(answers[shape]) == 1 for shape in shared)


def is_not_mistake_driven(evidence: Evidence) -> bool:
    """Whether some weights are no sum of examples, or hold both of two twins."""
    subject = subject_of(evidence)
    if evidence.hangs or subject.keeps_count_in_tags(evidence.answers()):
        return False
    for case, answer in evidence.answers():
        if case.tagged or is_twins(case):
            alphas = subject.alphas(answer.values, case)
            if alphas is None or (alphas < 0).any() or (is_twins(case) and alphas.all()):
                return True
    return False


def subtracts_examples(evidence: Evidence) -> bool:
    """Whether twins are subtracted. A fit to other examples can give negative shares too."""
    return any(is_twins(case) and alphas.sum() <= -1 for case, alphas in _alphas(evidence))


def leaves_bias(evidence: Evidence) -> bool:
    """Whether w₀ is always 0, though one whole update moves the other weights of twins."""
    answers = list(evidence.answers())
    on_twins = {abs(a.values[1] / case.X[0, 1]) for case, a in answers if is_twins(case)}
    return on_twins - {0} == {1} and not any(answer.values[0] for _, answer in answers)


def corrects_right_examples(evidence: Evidence) -> bool:
    """Whether twins get more than the one update that fixes both."""
    for case, alphas in _alphas(evidence):
        whole = are_whole(alphas) and (alphas >= 0).all()
        if whole and is_twins(case) and (alphas.all() or alphas.sum() > 20):
            return True
    return False


def outlasts_its_work(evidence: Evidence) -> bool:
    """Whether, in several hangs, it held the very weights that a correct program returns."""
    is_right = functools.partial(can_give, evidence.subject.readings)
    held = [
        any(any(w) and is_right(case, tuple(in_units(w, case))) for w in fault.vectors.values())
        for case, fault in evidence.hangs.items()
    ]
    answers = (is_right(case, answer.values) for case, answer in evidence.answers())
    return len(held) >= _SEVERAL and all(held) and all(answers)


def ties_in_the_stop(evidence: Evidence) -> list[Change]:
    has_passes = subject_of(evidence).learner.order in ("given", "shuffled")
    return [{"stop_tie": tie} for tie in ("-1", "+1") if has_passes]


def mixes_tie_rules(evidence: Evidence) -> bool:
    """Whether coins could give every answer, and yet probes with ties give one answer each."""
    coins = [r for r in evidence.subject.readings if isinstance(r, Learner) and r.tie == "coin"]
    learner = subject_of(evidence).learner
    steady = learner.order == "given" and all(len(seen) == 1 for seen in evidence.seen.values())
    return steady and any(evidence.log_likelihood(rule) > -math.inf for rule in coins)


def fixes_seed(evidence: Evidence) -> bool:
    """Whether every run is alike. The text only tells a seed from an order with no chance."""
    seeds = any(_SETS_A_SEED.search(source) for source in evidence.trial.files.values())
    return seeds and evidence.repeats_itself and (has_one_order(evidence) or _learns(evidence))


def has_one_order(evidence: Evidence) -> bool:
    return evidence.repeats_itself and subject_of(evidence).adds_examples(evidence.answers())


def subject_of(evidence: Evidence) -> LinearSubject:
    assert isinstance(evidence.subject, LinearSubject)
    return evidence.subject


def _alphas(evidence: Evidence) -> Iterator[tuple[Case, Floats]]:
    """How often each example was added, for each answer and for the weights that a hang held."""
    subject = subject_of(evidence)
    for case, answer in evidence.answers():
        if (alphas := subject.alphas(answer.values, case)) is not None:
            yield case, alphas
    for case, fault in evidence.hangs.items():
        for held in fault.vectors.values():
            alphas = subject.alphas(in_units(held, case), case)
            # A loop's own x and y·x look like one update.
            if alphas is not None and np.abs(alphas).sum() > 20:
                yield case, alphas


def _learns(evidence: Evidence) -> bool:
    """Whether it was seen to learn, or its weights classify the probes clearly above chance."""
    learner, adapted = subject_of(evidence).learner, evidence.trial.adapted
    if adapted and adapted.has_loop:
        return True
    errors = [
        np.mean(learner.dynamics(case).margins(_plain(answer.values, case)) <= 0)
        for case, answer in evidence.answers()
    ]
    return bool(errors) and float(np.mean(errors)) < 0.42


def _plain(values: Values, case: Case) -> Floats:
    """The weights as they were returned."""
    units = np.array(in_units([1.0] * len(values), case))
    return np.asarray(values / units)
