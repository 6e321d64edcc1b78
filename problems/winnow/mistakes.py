"""Mistakes in Winnow's start, threshold and update."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from grader.authoring import Change, Evidence, Mistake, is_twins
from grader.linear import signs
from grader.linear.learner import Size
from grader.linear.mistakes.updating import IGNORES_DATA, MIXED_TIES, both
from grader.linear.updates import add
from reference.scoring import Floats

from . import updates

_MULTIPLIES = "Doubling lets a weight reach d in log₂ d updates, so irrelevant inputs cost little."


def _other_factors(evidence: Evidence) -> Iterable[Change]:
    """The factor that the answers suggest, which is their smallest weight above 1."""
    grown = [w for _, answer in evidence.answers() for w in answer.values if 1.001 < w < 100]
    return [{"rate": math.log2(min(grown))}] if grown else []


def is_no_power_of_two(evidence: Evidence) -> bool:
    return any((np.frexp(answer.values)[0] != 0.5).any() for _, answer in evidence.answers())


def _promoted_twins(evidence: Evidence) -> Iterator[tuple[Floats, Floats]]:
    """Winnow's weights on the active and on the other inputs, after positive twins."""
    for case, seen in evidence.seen.items():
        if is_twins(case) and case.y[0] > 0 and signs.starting_weights(evidence) == {1}:
            for w in (np.array(values[: case.X.shape[1]]) for values in seen if values):
                yield w[case.X[0] == 1], w[case.X[0] == 0]


def lowers_on_promotion(evidence: Evidence) -> bool:
    return any((on < 1).all() and (off == 1).all() for on, off in _promoted_twins(evidence))


def promotes_inactive(evidence: Evidence) -> bool:
    return any((on == 2).all() and (off != 1).all() for on, off in _promoted_twins(evidence))


WRONG_THRESHOLD = Mistake(
    "wrong-threshold",
    "Your threshold is not d, the number of inputs.",
    "With θ = d and weights of 1, Winnow starts out saying no, and learns which inputs say yes.",
    "Which axis of X has the length d?",
    aspect="threshold",
    variations=[
        {"threshold": size}
        for size in (
            *(Size(d=share) for share in (0.5, 2)),
            *(Size(d=1, plus=offset) for offset in (-1, 1, -0.5, 0.5, -0.1)),
            *(Size(n=share) for share in (1, 0.5)),
            *(Size(plus=constant) for constant in (0, 0.5, 1, 2, 5)),
            Size(d=0.5, whole=True),
        )
    ],
)

WINNOW_UPDATE = (
    Mistake(
        "never-starts",
        "Your weights never leave their start.",
        "Winnow learns only by doubling and halving weights after a mistake.",
        "Does your test for a mistake ever come true, and is the result of the update kept?",
        aspect="update",
        grave=True,
        variations=[{"cap": Size()}],
    ),
    IGNORES_DATA,
    MIXED_TIES,
    Mistake(
        "wrong-start",
        "Your weights do not start at 1.",
        "Winnow only multiplies, so a weight of 0 stays 0, and another start shifts the threshold.",
        "Look at the line that first gives w a value.",
        aspect="update",
        variations=[{"start": 0.0}, {"start": 0.5}, {"start": updates.equal_shares}],
        guesses=signs.starts_seen,
        sign=signs.starts_elsewhere,
    ),
    Mistake(
        "updates-inactive-features",
        "Your update changes weights whose input is 0.",
        "An input of 0 added nothing to the score, so its weight is not to blame for the mistake.",
        "Which weights does your update reach, and what happens to the others?",
        aspect="update",
        variations=[
            both(updates.multiply_all),
            both(updates.multiply_inactive),
            both(updates.multiply_inactive_too),
            both(updates.multiply_by_input),
            {"promote": updates.multiply_all},
            {"demote": updates.multiply_all},
            {"promote": updates.multiply_by_input},
            {"demote": updates.multiply_by_input},
            {"demote": updates.multiply_inactive},
        ],
        sign=promotes_inactive,
    ),
    Mistake(
        "additive-update",
        "You add to the weights, as the perceptron does, where Winnow multiplies them.",
        _MULTIPLIES,
        "What should a weight be after three promotions?",
        aspect="update",
        variations=[
            both(add),
            both(updates.add_above_zero),
            {"promote": add},
            {"promote": updates.add_twice},
            {"demote": add},
            {**both(add), "rate": 2.0},
            {**both(add), "rate": 0.5},
        ],
    ),
    Mistake(
        "no-demotion",
        "A mistake on a negative example does not lower any weight.",
        "Promotions raise irrelevant weights too, and only demotions bring those back down.",
        "There are two kinds of mistake. Follow your code through the second.",
        aspect="update",
        variations=[{"demote": updates.leave}, {"corrects": (False, True)}],
    ),
    Mistake(
        "wrong-update-sign",
        "You halve where you should double, or double where you should halve.",
        "A missed positive needs a higher score, and a false positive a lower one.",
        "Work out wᵀx before and after one of your updates, once for each label.",
        aspect="update",
        variations=[{"rate": -1.0}, {"demote": updates.multiply_ignoring_label}],
        sign=lowers_on_promotion,
    ),
    Mistake(
        "scaled-update",
        "You multiply the right weights, but not by 2 and by ½.",
        _MULTIPLIES,
        "Compare your two factors with step 3. Integer division is not halving.",
        aspect="update",
        variations=[{"rate": 2.0}, {"demote": updates.eliminate}, both(updates.multiply_whole)],
        guesses=_other_factors,
    ),
    Mistake(
        "updates-when-correct",
        "You update on examples that w already classifies correctly.",
        "Winnow is mistake-driven: a correct prediction changes nothing.",
        "The labels are +1 and −1. What are your predictions?",
        aspect="update",
        variations=[{"test": "inverted"}, {"test": "raw-score"}, {"test": "zero-one"}],
    ),
    Mistake(
        "not-this-algorithm",
        "Your weights cannot have come from doubling and halving weights of 1.",
        "Every weight of Winnow is a power of 2.",
        "Print w after each update on the data below, and compare it with the table.",
        aspect="update",
        sign=is_no_power_of_two,
        last_resort=True,
    ),
)
