import numpy as np

from grader.authoring import (
    Exercise,
    Feedback,
    Trial,
    check,
    generator,
    vector,
)
from grader.linear.mistakes.multiclass import MISTAKES
from grader.linear.multiclass import multiclass_subject, read_result, unusual_inputs
from reference.generators import separable
from reference.pla import pla_cyclic
from reference.scoring import with_x0

PERCEPTRON = Exercise(
    lambda task: multiclass_subject(task, MISTAKES), lambda task: [*unusual_inputs(task)]
)


@check(2)
def runs(trial: Trial) -> None:
    """Runs, and returns `W, updates`."""
    PERCEPTRON.require_running(trial)


@check(3)
def learns(trial: Trial) -> None:
    """Goes on testing examples and correcting its mistakes."""
    PERCEPTRON.require_learning(trial)


@check(2)
def update(trial: Trial) -> None:
    """Starts from W = 0, adds x to the right class and subtracts it from the predicted one."""
    PERCEPTRON.require(trial, "update")


@check(2)
def order(trial: Trial) -> None:
    """Visits the examples in the given order."""
    PERCEPTRON.require(trial, "order")


@check(2)
def stop(trial: Trial) -> None:
    """Stops after a clean cycle, and no sooner."""
    PERCEPTRON.require(trial, "stop")


@check(2)
def tie(trial: Trial) -> None:
    """Lets the lowest class win a tie."""
    PERCEPTRON.require(trial, "tie")


@check(2)
def count(trial: Trial) -> None:
    """Counts its updates."""
    PERCEPTRON.require(trial, "count")


@check(1)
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


@check(4)
def any_input(trial: Trial) -> None:
    """Is right on every input, large and unusual ones included."""
    PERCEPTRON.require_any_input(trial)
