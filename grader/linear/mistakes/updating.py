"""Mistakes in a perceptron's start, in its test for a mistake, and in its update."""

from grader.judge.mistake import Change, Mistake
from grader.linear import signs, updates
from grader.linear.updates import Update

_CORRECTION = "An update moves y·wᵀx up by ‖x‖², towards the right side for that one example."


def both(update: Update) -> Change:
    return {"promote": update, "demote": update}


NEVER_STARTS = Mistake(
    "never-starts",
    "Your weights never leave 0.",
    "At w = 0 every score is exactly 0, so the first update depends on what sign(0) means.",
    "What does your test for a mistake say when the score is 0?",
    aspect="update",
    grave=True,
    variations=[{"tie": "no-update", "first_tie": None}],
)

IGNORES_DATA = Mistake(
    "not-this-algorithm",
    "Your answer does not depend on the data.",
    "A learning algorithm computes its hypothesis from the examples.",
    "The grader's data is not the homework's, so write the loop itself.",
    aspect="update",
    grave=True,
    sign=signs.ignores_data,
)

IGNORES_MISTAKES = Mistake(
    "not-this-algorithm",
    "You add up all of the examples alike, whether w gets them right or not.",
    "The learner is driven by its mistakes: an example that is already right changes nothing.",
    "Where does your code compare a label with the sign of the current score?",
    aspect="update",
    grave=True,
    sign=signs.ignores_mistakes,
)

REGRESSION = Mistake(
    "not-this-algorithm",
    "You return the least-squares weights of linear regression.",
    "Regression fits the labels as numbers. The perceptron corrects one wrong sign at a time.",
    "Where does your code compare a label with the sign of the current score?",
    aspect="update",
    grave=True,
    sign=signs.is_least_squares,
)

NOT_MISTAKE_DRIVEN = Mistake(
    "not-this-algorithm",
    "Your weights cannot have come from updates w ← w + y·x.",
    "From w = 0, the weights are always a sum of y·x over the examples that were corrected.",
    "Print w after each update on the data below, and compare it with the table.",
    aspect="update",
    sign=signs.is_not_mistake_driven,
    last_resort=True,
)

WRONG_START = Mistake(
    "wrong-start",
    "Your weights do not start at 0.",
    "PLA halts from any start, but the bound R²/ρ² and the expected counts assume w = 0.",
    "Look at the line that first gives w a value.",
    aspect="update",
    variations=[
        {"start": 1.0},
        {"start": updates.first_input},
        {"start": updates.first_example},
        {"start": updates.mean_example},
        {"start": updates.bias_of_one},
    ],
    guesses=signs.starts_seen,
    sign=signs.starts_elsewhere,
)

BIAS_NOT_UPDATED = Mistake(
    "bias-not-updated",
    "Your update leaves w₀, the bias, as it is.",
    "x₀ = 1 turns the threshold into a weight like any other, so each update changes w₀ by y.",
    "Which columns of x does your update reach?",
    aspect="update",
    variations=[both(updates.add_except_first)],
    sign=signs.leaves_bias,
)

MIXED_TIES = Mistake(
    "wrong-sign0",
    "You treat a score exactly on the threshold in more than one way.",
    "Any one convention works. With two, one part of the code sees a mistake and another none.",
    "Compare every line that tests a score, the stopping test too.",
    aspect="tie",
    guesses=signs.ties_in_the_stop,
    sign=signs.mixes_tie_rules,
)

PERCEPTRON_UPDATE = (
    NEVER_STARTS,
    IGNORES_DATA,
    IGNORES_MISTAKES,
    REGRESSION,
    NOT_MISTAKE_DRIVEN,
    MIXED_TIES,
    Mistake(
        "wrong-sign0",
        "Once w has left 0, a score of exactly 0 passes as correct for both labels.",
        "A point on the boundary gets one of the two labels, so it cannot be right for both.",
        "One rule for a score of 0 can serve both the first step and all later ones.",
        aspect="tie",
        variations=[{"tie": "no-update", "first_tie": "mistake"}],
    ),
    Mistake(
        "uncounted-update",
        "You correct the first example before the loop begins, and do not count that update.",
        "w = y₁x₁ is what one update makes of w = 0, so it is part of T.",
        "Let the loop find the first mistake too.",
        aspect="count",
        variations=[{"start": updates.first_example}],
    ),
    WRONG_START,
    Mistake(
        "wrong-update-sign",
        "Your update can move w away from the example that it should correct.",
        _CORRECTION,
        "Work out y·wᵀx before and after one of your updates, once for each label.",
        aspect="update",
        variations=[{"rate": -1.0}, both(updates.add_ignoring_label)],
        sign=signs.subtracts_examples,
    ),
    Mistake(
        "scaled-update",
        "Your update goes in the right direction, but its step is not the stated one.",
        "Scaling every step changes no sign, but it changes the w that you return.",
        "Look for a learning rate, a norm, or y − prediction, which is ±2.",
        aspect="update",
        variations=[
            {"rate": 0.5},
            {"rate": 2.0},
            both(updates.add_unit_input),
            both(updates.add_projection),
            both(updates.add_less_each_time),
            both(updates.add_slowly_less),
            {"rate_per_example": True},
            both(updates.add_then_normalise),
        ],
        guesses=lambda evidence: [{"rate": step} for step in signs.first_steps(evidence)],
    ),
    Mistake(
        "scaled-update",
        "Your step is not the stated one, and something else differs too.",
        "Scaling every step changes no sign, but it changes the w that you return.",
        "Look for a learning rate, and then check your work again.",
        aspect="update",
        sign=signs.has_own_rate,
        last_resort=True,
    ),
    Mistake(
        "sums-all-mistakes",
        "You add up all of the mistakes in one update, where the rule corrects one at a time.",
        "The first correction changes w, and so changes which examples are still wrong.",
        "After one update, look at the scores again before you make the next.",
        aspect="update",
        hides=["order"],
        variations=[{"sums_mistakes": "as-one", "order": "last-mistake"}],
    ),
    Mistake(
        "updates-when-correct",
        "You find the mistakes once for each pass, and correct them all even after w has changed.",
        "The first correction changes w, and so changes which examples are still wrong.",
        "Work out an example's score just before you decide whether to update on it.",
        aspect="update",
        hides=["order"],
        variations=[{"sums_mistakes": "each", "order": "last-mistake"}],
    ),
    Mistake(
        "normalised-weights",
        "You scale w to length 1 before you return it.",
        "The boundary stays the same, but w is no longer the sum of the updates.",
        "Return w as the last update left it.",
        aspect="update",
        guesses=signs.unit_answers,
    ),
    Mistake(
        "integer-weights",
        "Your weights are whole numbers, so each update loses its fractions.",
        _CORRECTION,
        "An array that is made from whole numbers keeps to them. Print `w.dtype`.",
        aspect="update",
        variations=[both(updates.add_and_truncate), both(updates.add_truncated)],
    ),
    Mistake(
        "updates-when-correct",
        "You update on examples that w already classifies correctly.",
        "The proof that ‖w‖ grows slowly needs y·wᵀx ≤ 0 at every update.",
        "Compare the label with the sign of the current score, and update only if they differ.",
        aspect="update",
        variations=[
            {"margin": 1.0},
            {"margin": 1.0, "tie": "no-update"},
            {"test": "inverted"},
            {"test": "raw-score"},
        ],
        sign=signs.corrects_right_examples,
    ),
)

IGNORES_ETA = Mistake(
    "scaled-update",
    "Your step is not `eta` times y·x: η is left out, or used twice.",
    "η sets the length of every step, and so the size of the w that you return.",
    "Follow `eta` from your first line to the update.",
    aspect="update",
    variations=[{"eta_power": 0}, {"eta_power": 2}],
)
