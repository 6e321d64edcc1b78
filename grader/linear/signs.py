"""What can be read straight off a linear learner's answers, with no rule to compare them with."""

import itertools
import math
import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from grader.judge.case import Case, Values
from grader.judge.distribution import close, distribution_of
from grader.judge.evidence import Evidence
from grader.judge.mistake import Change
from grader.judge.tags import are_whole, in_units, is_twins
from grader.linear.learner import Learner
from grader.linear.subject import LinearSubject
from grader.linear.updates import least_squares
from reference.scoring import Floats

_SETS_A_SEED = re.compile(rb"(?:seed|default_rng|RandomState|Random|PCG64|MT19937)\(\s*[^\s)]")


def _starting_weights(evidence: Evidence) -> set[float]:
    """The weights on the first probe's blank column, which no update can have changed."""
    case, seen = next(iter(evidence.seen.items()))
    blank = np.flatnonzero(~case.X.any(axis=0))[:1]
    return {values[column] for values in seen if values for column in blank}


def starts_seen(evidence: Evidence) -> list[Change]:
    fit = [] if is_least_squares(evidence) else [least_squares]
    return [{"start": start} for start in (*sorted(_starting_weights(evidence))[:1], *fit)]


def unit_answers(evidence: Evidence) -> list[Change]:
    lengths = [np.linalg.norm(_plain(answer.values, case)) for case, answer in evidence.answers()]
    return [{"unit_answer": True}] if np.isin(np.round(lengths, 4), (0, 1)).all() else []


def is_least_squares(evidence: Evidence) -> bool:
    subject, answers = _subject(evidence), list(evidence.answers())
    fits = (
        (least_squares(subject.learner.inputs(c), c.y), _plain(a.values, c)) for c, a in answers
    )
    return len(answers) > 2 and all(close(tuple(fit), tuple(w)) for fit, w in fits)


def first_steps(evidence: Evidence) -> set[float]:
    """How far the first update goes on the first probes, as a multiple of the right step."""
    tagged = [alphas for case, alphas in _alphas(evidence) if len(case.y) <= 2]
    return {float(alphas.sum()) for alphas in tagged[:6] if alphas.sum() > 0}


def has_own_rate(evidence: Evidence) -> bool:
    subject, answers = _subject(evidence), list(evidence.answers())
    sums = all(subject.alphas(a.values, case) is not None for case, a in answers if case.tagged)
    return sums and subject.own_rate(answers) is not None


def starts_elsewhere(evidence: Evidence) -> bool:
    """A start that is one round number is a rule of its own, so this is for random ones."""
    weights = _starting_weights(evidence)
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
    """Updates of any size would add examples only, and just one of two twins."""
    subject = _subject(evidence)
    if evidence.hangs or subject.keeps_count_in_tags(evidence.answers()):
        return False
    for case, answer in evidence.answers():
        if case.tagged or is_twins(case):
            alphas = subject.alphas(answer.values, case)
            if alphas is None or (alphas < 0).any() or (is_twins(case) and alphas.all()):
                return True
    return False


def is_no_power_of_two(evidence: Evidence) -> bool:
    return any((np.frexp(answer.values)[0] != 0.5).any() for _, answer in evidence.answers())


def subtracts_examples(evidence: Evidence) -> bool:
    """Only twins count: a fit to different examples can give one a negative share too."""
    return any(is_twins(case) and alphas.sum() <= -1 for case, alphas in _alphas(evidence))


def leaves_bias(evidence: Evidence) -> bool:
    """Whether w₀ is always 0, though one whole update moves the other weights of twins."""
    answers = list(evidence.answers())
    on_twins = {abs(a.values[1] / case.X[0, 1]) for case, a in answers if is_twins(case)}
    return on_twins - {0} == {1} and not any(answer.values[0] for _, answer in answers)


def corrects_right_examples(evidence: Evidence) -> bool:
    """One update fixes both twins."""
    for case, alphas in _alphas(evidence):
        whole = are_whole(alphas) and (alphas >= 0).all()
        if whole and is_twins(case) and (alphas.all() or alphas.sum() > 20):
            return True
    return False


def overspends(evidence: Evidence) -> bool:
    subject = _subject(evidence)
    if not any(case.tagged for case in evidence.seen):
        answers = ((c, a) for c, a in evidence.answers() if c.args["max_updates"] == 1)
        counts = {_fewest_terms(answer.values, case) for case, answer in answers}
        # Steps of twice the size would never give a single example.
        return {1, 2} <= counts and None not in counts
    proofs = ((case, subject.proven_tally(a.values, case)) for case, a in evidence.answers())
    over = any(tally and tally.updates > case.args["max_updates"] for case, tally in proofs)
    return over and subject.adds_examples(evidence.answers())


def _fewest_terms(values: Values, case: Case) -> int | None:
    """Of a sum of y·x that gives these weights, if one pass over the examples could make it."""
    signed = case.y[:, None] * case.X
    for count in range(len(signed) + 1):
        terms = list(itertools.combinations_with_replacement(range(len(signed)), count))
        sums = signed[np.array(terms, dtype=int)].sum(axis=1)
        if np.isclose(sums, values).all(axis=1).any():
            return count
    return None


def mixes_tie_rules(evidence: Evidence) -> bool:
    """Whether coins could give every answer, and yet probes with ties give one answer each."""
    coins = [r for r in evidence.subject.readings if isinstance(r, Learner) and r.tie == "coin"]
    learner = _subject(evidence).learner
    steady = learner.order == "given" and all(len(seen) == 1 for seen in evidence.seen.values())
    return steady and any(evidence.log_likelihood(rule) > -math.inf for rule in coins)


def _promoted_twins(evidence: Evidence) -> Iterator[tuple[Floats, Floats]]:
    """Winnow's weights on the active and on the other inputs, after positive twins."""
    for case, seen in evidence.seen.items():
        if is_twins(case) and case.y[0] > 0 and _starting_weights(evidence) == {1}:
            for w in (np.array(values[: case.X.shape[1]]) for values in seen if values):
                yield w[case.X[0] == 1], w[case.X[0] == 0]


def lowers_on_promotion(evidence: Evidence) -> bool:
    return any((on < 1).all() and (off == 1).all() for on, off in _promoted_twins(evidence))


def promotes_inactive(evidence: Evidence) -> bool:
    return any((on == 2).all() and (off != 1).all() for on, off in _promoted_twins(evidence))


def repeats_itself(evidence: Evidence) -> bool:
    """Whether every run on a probe gives one answer, where a correct program's would differ."""
    reading = evidence.subject.readings[0]
    varied = [case for case in evidence.seen if len(distribution_of(reading, case).chances) > 2]
    repeats = [evidence.seen[case] for case in varied if evidence.seen[case].total() >= 20]
    return bool(repeats) and not evidence.hangs and all(len(seen) == 1 for seen in repeats)


def fixes_seed(evidence: Evidence) -> bool:
    """The behaviour is the proof. The text only tells a seed from an order with no chance in it."""
    seeds = any(_SETS_A_SEED.search(source) for source in evidence.trial.files.values())
    return seeds and repeats_itself(evidence) and (has_one_order(evidence) or _learns(evidence))


def has_one_order(evidence: Evidence) -> bool:
    return repeats_itself(evidence) and _subject(evidence).adds_examples(evidence.answers())


def _subject(evidence: Evidence) -> LinearSubject:
    assert isinstance(evidence.subject, LinearSubject)
    return evidence.subject


def _alphas(evidence: Evidence) -> Iterator[tuple[Case, Floats]]:
    """For each answer that is a sum of examples, and for the weights that a hang was holding."""
    subject = _subject(evidence)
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
    """Whether the weights classify their probes clearly better than chance."""
    learner = _subject(evidence).learner
    errors = [
        np.mean(learner.dynamics(case).margins(_plain(answer.values, case)) <= 0)
        for case, answer in evidence.answers()
    ]
    return bool(errors) and float(np.mean(errors)) < 0.42


def _plain(values: Values, case: Case) -> Floats:
    """The weights as they were returned."""
    units = np.array(in_units([1.0] * len(values), case))
    return np.asarray(values / units)
