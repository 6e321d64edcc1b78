"""Mistakes in keeping the pocket and its budget."""

import itertools
from dataclasses import replace

import numpy as np

from grader.authoring import Case, Evidence, Mistake, Values
from grader.linear.learner import Size
from grader.linear.mistakes.ordering import NOT_RANDOM_PICKS, restarts_scan, wrong_order
from grader.linear.mistakes.updating import BIAS_NOT_UPDATED, PERCEPTRON_UPDATE
from grader.linear.signs import subject_of

_BEST_SO_FAR = "On noisy data w gets better and worse by turns. The pocket keeps its best moment."
_BUDGET = "Pocket need never halt by itself, so the number of updates is its only clock."


def overspends(evidence: Evidence) -> bool:
    subject = subject_of(evidence)
    if not any(case.tagged for case in evidence.seen):
        answers = ((c, a) for c, a in evidence.answers() if c.args["max_updates"] == 1)
        rate = getattr(subject.readings[0], "rate", 1)
        sums = ((tuple(v / rate for v in answer.values), case) for case, answer in answers)
        # A step of twice the size would be in line with its example.
        return any(_is_sum(*each) and not _is_in_line(*each) for each in sums)
    proofs = ((case, subject.proven_tally(a.values, case)) for case, a in evidence.answers())
    over = any(tally and tally.updates > case.args["max_updates"] for case, tally in proofs)
    return over and subject.adds_examples(evidence.answers())


def _is_sum(values: Values, case: Case) -> bool:
    """Whether one pass over the examples could make these weights, as a sum of y·x."""
    signed = case.y[:, None] * case.X
    counts = np.array(list(itertools.product((0, 1), repeat=len(signed))))
    return bool(np.isclose(counts @ signed, values).all(axis=1).any())


def _in_a_pocket(mistake: Mistake) -> Mistake:
    """Adds the one first pocket that only a wrong sign fails to beat: w = 0 with all wrong."""
    changes = mistake.variations if mistake.label == "wrong-update-sign" else ()
    more = [{**change, "first_pocket": "mistake"} for change in changes]
    return replace(mistake, variations=[*mistake.variations, *more])


def _is_in_line(values: Values, case: Case) -> bool:
    return any(np.linalg.matrix_rank([x, values], tol=1e-6) < 2 for x in case.X)


BETWEEN_PASSES = Mistake(
    "budget-overshoot",
    "You test the budget only between passes, so you make more than `max_updates` updates.",
    _BUDGET,
    "How many updates can one pass make? Test the budget after each of them.",
    aspect="stop",
    variations=[{"finishes_pass": True, "cap": Size(budget=1, plus=more)} for more in (0, 1)],
)
"""The commonest mistake of a pocket that makes passes over the examples."""

IN_A_SCAN = (
    BETWEEN_PASSES,
    Mistake(
        "stops-early",
        "Your scan ends before the budget is used, while there are still mistakes.",
        _BUDGET,
        "What happens at the end of a pass? Is the example that you just corrected surely right?",
        aspect="stop",
        variations=[{"reset": "counts-on"}, {"reset": "one"}],
    ),
    wrong_order(
        "After an update you stay on the same example, where a scan goes on to the next.",
        "Which example do you look at right after an update?",
        {"resume": "same"},
    ),
    restarts_scan({"resume": "start"}),
)
"""The mistakes of a pocket that goes through the examples in one shuffled order."""

MISTAKES = (
    *(_in_a_pocket(mistake) for mistake in PERCEPTRON_UPDATE if mistake.aspect == "update"),
    BIAS_NOT_UPDATED,
    Mistake(
        "returns-last-weights",
        "You return the last weights, not the best ones.",
        _BEST_SO_FAR,
        "Check what you return. Also, after `best = w`, a later `w += ...` changes both.",
        aspect="pocket",
        variations=[
            {"returns": returns} for returns in ("last", "last-once-swapped", "last-until-swapped")
        ],
        unlike=[{"swaps_on": "no-more"}],
    ),
    Mistake(
        "skips-examples",
        "You pick among only as many of the current mistakes as the pocket makes.",
        "The current weights are often worse than the pocket, and each of their mistakes counts.",
        "Does one variable hold both the pocket's errors and the length of your list of mistakes?",
        aspect="order",
        variations=[{"picks_among": "first-few"}],
    ),
    Mistake(
        "updates-from-pocket",
        "Your next update starts from the pocket, where it should go on from the current w.",
        "The walk has to pass through worse weights to reach better ones. The pocket only watches.",
        "The pocket should appear in just two places: the comparison and the return.",
        aspect="pocket",
        variations=[
            {"mistakes_of": "pocket", "adds_to": "pocket"},
            {"mistakes_of": "pocket"},
            {"adds_to": "pocket"},
        ],
    ),
    Mistake(
        "replaces-on-tie",
        "You replace the pocket when the new weights are merely as good.",
        "The pocket changes only for strictly fewer mistakes.",
        "Look closely at your comparison.",
        aspect="pocket",
        variations=[{"swaps_on": "no-more"}],
    ),
    Mistake(
        "keeps-worse-weights",
        "You put weights in the pocket when they make more mistakes, not fewer.",
        _BEST_SO_FAR,
        "Are you comparing errors, or correct examples?",
        aspect="pocket",
        variations=[{"swaps_on": "more"}],
    ),
    Mistake(
        "stale-error",
        "The error that you compare does not belong to the weights that it is paired with.",
        "The pocket is a pair: some weights, and the number of mistakes that those weights make.",
        "For each error in your comparison, ask which w it was counted for, and when.",
        aspect="pocket",
        variations=[
            {"counts_errors_of": "old"},
            {"stores": "old"},
            {"compares_with": "first"},
            {"compares_with": "previous"},
        ],
    ),
    Mistake(
        "updates-when-correct",
        "The example that you update on need not be one of the mistakes.",
        "Like PLA, pocket corrects only what the current w gets wrong.",
        "Print the row that you pick. A place in your list of mistakes is not a row of X.",
        aspect="order",
        variations=[{"order": "any-example"}, {"order": "place-among-mistakes"}],
    ),
    Mistake(
        "budget-overshoot",
        "You make more than `max_updates` updates.",
        _BUDGET,
        "Is the budget tested after every update, and with the right comparison?",
        aspect="stop",
        variations=[{"cap": Size(budget=1, plus=1)}],
        sign=overspends,
    ),
    Mistake(
        "counts-visits",
        "Every example that you look at uses up the budget, even when it causes no update.",
        _BUDGET,
        "Pick among the mistakes, or do not count a pick that is already right.",
        aspect="stop",
        variations=[{"order": "picks", "streak": Size(budget=1), "reset": "counts-on"}],
    ),
    Mistake(
        "stops-early",
        "You stop before the budget is used, while there are still mistakes.",
        _BUDGET,
        "Count your updates on the data below. Are the very last weights compared too?",
        aspect="stop",
        variations=[{"cap": Size(budget=1, plus=-1)}],
    ),
    *NOT_RANDOM_PICKS,
)
