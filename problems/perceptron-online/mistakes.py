"""Mistakes in an online perceptron's updates and predictions."""

from grader.authoring import Change, Evidence, Mistake

from .algorithm import MOST_PASSES


def first_steps(evidence: Evidence) -> list[Change]:
    """The size of one step, which is w₀ on the first two cases."""
    sizes = {abs(answer.values[0]) for case, answer in evidence.answers() if len(case.y) == 1}
    return [{"rate": size} for size in sorted(sizes - {0, 1})]


BEFORE = "An online learner is judged on each example before it has learned from that example."
UPDATE = "An update moves y·wᵀx up by ‖x‖², towards the right side for that one example."

MISTAKES = (
    Mistake(
        "never-starts",
        "Your weights never leave 0.",
        "At w = 0 every score is exactly 0, so the first update depends on what sign(0) means.",
        "What does your test for a mistake say when the score is 0?",
        aspect="w",
        grave=True,
        variations=[
            {"guess": "label", "tie_is_mistake": False},
            {"rate": 0},
        ],
    ),
    Mistake(
        "wrong-sign0",
        "Once w has left 0, a score of exactly 0 causes no update, whatever the label.",
        "A point on the boundary gets one of the two labels, so it cannot be right for both.",
        "One rule for a score of 0 can serve both the first step and all later ones.",
        aspect="tie",
        variations=[{"later_ties_pass": True}],
    ),
    Mistake(
        "predicts-after-update",
        "Your predictions come from weights that have already learned from the example.",
        BEFORE,
        "Note the prediction in the loop, before the line that updates w.",
        aspect="predictions",
        variations=[
            {"reports": when, "reports_zero": zero}
            for when in ("after", "final")
            for zero in (False, True)
        ],
    ),
    Mistake(
        "peeks-at-label",
        "Some or all of your predictions are copied from y.",
        BEFORE,
        "A prediction may depend on w and x, and on nothing else.",
        aspect="predictions",
        variations=[{"reports": "labels"}, {"guess": "label", "tie_is_mistake": True}],
    ),
    Mistake(
        "predictions-not-labels",
        "Your predictions are scores, or 0 and 1, where they should be −1 and +1.",
        "The hypothesis is sign(wᵀx).",
        "Print your list of predictions beside y.",
        aspect="predictions",
        variations=[{"reports": "scores"}, {"reports": "zero-one"}],
    ),
    Mistake(
        "more-than-one-pass",
        "You go through the examples more than once.",
        "A stream cannot be replayed, and its examples need not be separable.",
        "One loop over the examples is all that there is.",
        aspect="passes",
        variations=[
            {"passes": passes, "reports": reports}
            for passes in (2, 3, 5, 10, MOST_PASSES)
            for reports in ("before", "last-pass")
        ],
    ),
    Mistake(
        "skips-examples",
        "You never learn from the first example, or never from the last.",
        "Each example is predicted and then learned from, before the next one arrives.",
        "Try a single example, once with each label. At least one of the two should move w.",
        aspect="passes",
        variations=[{"unlearned": 0}, {"unlearned": -1}],
    ),
    Mistake(
        "wrong-start",
        "Your weights do not start at 0.",
        "Before the first example, the learner should favour neither label.",
        "Look at the line that first gives w a value.",
        aspect="w",
        variations=[{"start": 1.0}],
        guesses=lambda _: [{"start": None}],
    ),
    Mistake(
        "wrong-update-sign",
        "Your update can move w away from the example that it should correct.",
        UPDATE,
        "Work out y·wᵀx before and after one of your updates, once for each label.",
        aspect="w",
        variations=[{"rate": -1}, {"signed": False}],
    ),
    Mistake(
        "scaled-update",
        "Your update goes in the right direction, but its step is not the stated one.",
        "Scaling every step changes no prediction, but it changes the w that you return.",
        "Look for a learning rate, or y − prediction, which is ±2.",
        aspect="w",
        variations=[{"rate": 2}],
        guesses=first_steps,
    ),
    Mistake(
        "bias-not-updated",
        "Your update leaves w₀, the bias, as it is.",
        "x₀ = 1 turns the threshold into a weight like any other, so each update changes w₀ by y.",
        "Which columns of x does your update reach?",
        aspect="w",
        variations=[{"first_column": 1}],
    ),
    Mistake(
        "updates-when-correct",
        "You update on examples that you have predicted correctly.",
        "The perceptron learns from its mistakes alone.",
        "Compare the label with your prediction, and update only if they differ.",
        aspect="w",
        variations=[{"updates_on": "all"}, {"updates_on": "right"}],
    ),
)
