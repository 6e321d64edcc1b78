import numpy as np

from grader.authoring import (
    Evidence,
    Exercise,
    Feedback,
    Mistake,
    Trial,
    check,
    generator,
    vector,
)
from grader.linear import signs, updates
from grader.linear.mistakes.counting import COUNTING
from grader.linear.mistakes.ordering import GIVEN_ORDER
from grader.linear.mistakes.updating import both
from grader.linear.multiclass import multiclass_subject, read_result
from reference.generators import separable
from reference.pla import pla_cyclic
from reference.scoring import with_x0


def first_steps(evidence: Evidence):
    """The first case takes one update, which leaves its size as the bias of class 1."""
    steps = [answer.values[2] for _, answer in evidence.answers()][:1]
    return [{"rate": step} for step in steps if step > 0]


UPDATE = "An update raises the right class's score by ‖x‖², and lowers the predicted one's as much."

MISTAKES = (
    Mistake(
        "never-starts",
        "Your weights never leave 0.",
        "At W = 0 every class has the same score, so class 0 is predicted, and may be wrong.",
        "What does your test for a mistake say when the scores are equal?",
        grave=True,
        variations=[{"winner": "own"}],
    ),
    Mistake(
        "not-this-algorithm",
        "Your answer does not depend on the data.",
        hint="The grader's data is not the homework's, so write the loop itself.",
        grave=True,
        sign=signs.ignores_data,
    ),
    Mistake(
        "wrong-sign0",
        "Of several classes with the highest score, you do not always predict the lowest.",
        "A tie is settled by convention. Any choice works, but each gives other weights.",
        "Try scores that are all equal, once for each label. Look for a ≥ that should be a >.",
        aspect="tie",
        variations=[{"winner": "highest"}, {"winner": "other"}],
    ),
    Mistake(
        "wrong-start",
        "Your weights do not start at 0.",
        "Before the first example, no class should be ahead.",
        "Look at the line that first gives W a value.",
        aspect="update",
        variations=[{"start": 1.0}],
    ),
    Mistake(
        "wrong-update-sign",
        "Your update moves a class the wrong way.",
        UPDATE,
        "Work out both scores before and after one of your updates.",
        grave=True,
        variations=[{"rate": -1.0}, both(updates.add_ignoring_label)],
    ),
    Mistake(
        "no-demotion",
        "You add x to the right class, and leave the predicted class as it is.",
        UPDATE,
        "Each update changes two rows of W.",
        aspect="update",
        variations=[{"losers": "none"}],
    ),
    Mistake(
        "no-promotion",
        "You subtract x from the predicted class, and leave the right class as it is.",
        UPDATE,
        "Each update changes two rows of W.",
        aspect="update",
        variations=[{"promotes": False}],
    ),
    Mistake(
        "demotes-other-classes",
        "You subtract x from more classes than the predicted one.",
        UPDATE,
        "Each update changes two rows of W, however many classes there are.",
        aspect="update",
        variations=[{"losers": "all-others"}, {"losers": "all-ahead"}],
    ),
    Mistake(
        "scaled-update",
        "Your update goes in the right direction, but its step is not the stated one.",
        "Scaling every step changes no prediction, but it changes the W that you return.",
        "Look for a learning rate or a norm.",
        aspect="update",
        variations=[{"rate": 0.5}, both(updates.add_unit_input)],
        guesses=first_steps,
    ),
    Mistake(
        "bias-not-updated",
        "Your update leaves the first column of W, the biases, as it is.",
        "x₀ = 1 turns each class's threshold into a weight like any other.",
        "Which columns of x does your update reach?",
        aspect="update",
        variations=[both(updates.add_except_first)],
    ),
    *GIVEN_ORDER,
    *COUNTING,
)

PERCEPTRON = Exercise(lambda task: multiclass_subject(task, MISTAKES))


@check(0)
def runs(trial: Trial) -> None:
    """Runs, and returns `W, updates`."""
    PERCEPTRON.require_running(trial)


@check(6)
def update(trial: Trial) -> None:
    """Starts from W = 0, adds x to the right class and subtracts it from the predicted one."""
    PERCEPTRON.require(trial, "update")


@check(4)
def order(trial: Trial) -> None:
    """Visits the examples in the given order."""
    PERCEPTRON.require(trial, "order")


@check(3)
def stop(trial: Trial) -> None:
    """Stops after a clean cycle, and no sooner."""
    PERCEPTRON.require(trial, "stop")


@check(2)
def tie(trial: Trial) -> None:
    """Lets the lowest class win a tie."""
    PERCEPTRON.require(trial, "tie")


@check(3)
def count(trial: Trial) -> None:
    """Counts its updates."""
    PERCEPTRON.require(trial, "count")


@check(2)
def two_classes(trial: Trial) -> Feedback:
    """With k = 2, makes the updates of binary PLA."""
    verdict = PERCEPTRON.verdict(trial)
    verdict.require_working()
    points, y = separable(100, 3, generator(trial.task, "homework"), margin=0.1)
    # On sixty-fourths even float32 is exact, and the margin is wider than they move a point.
    X = with_x0(np.round(points * 64) / 64)
    w, count = pla_cyclic(X, y, sign0="-1")
    W, made = read_result(trial.call(X, (y > 0).astype(int), 2, cpu_seconds=5), (2, X.shape[1]))
    same = np.allclose(W, [-w, w]) and made == count
    feedback = Feedback(
        "" if same else "With two classes, your result is not PLA's.",
        expected=f"PLA on 100 examples: rows −w and w = {vector(w)}, after {count} updates",
        got=f"rows {vector(W[0])} and {vector(W[1])}, after {made} updates",
    )
    if not same:
        raise verdict.failure(feedback)
    return feedback
