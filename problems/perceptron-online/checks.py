from typing import NamedTuple

import numpy as np

from grader.authoring import (
    Evidence,
    FunctionExercise,
    Mistake,
    OpenFunction,
    Table,
    Trial,
    check,
    generator,
    number,
    vector,
)
from reference.generators import noisy
from reference.scoring import with_x0

MOST_PASSES = 200


class Step(NamedTuple):
    score: float
    prediction: float
    w: np.ndarray
    """Afterwards."""
    odds: float
    unsure: bool
    """Whether rounding could change the score's sign, and so all that follows."""


class Online(OpenFunction):
    guess: str = "-1"
    """What a score of 0 predicts: "-1", "+1", "0", a "coin", the "label" or the "other" one."""
    tie_is_mistake: bool = False
    """Whether it then updates, even if the guess was right."""
    later_ties_pass: bool = False
    start: float | None = 0
    """None is any start, such as a random one. It is then worked back from the answer."""
    rate: float = 1
    signed: bool = True
    first_column: int = 0
    updates_on: str = "mistakes"
    passes: int = 1
    reports: str = "before"
    reports_zero: bool = False

    def run(self, X, y):
        return self._answer(self._steps(X, y, guesses=np.full(len(y), -1)), X, y)

    def odds(self, answer, X, y):
        w, predictions = answer
        start = w - (y * (predictions != y)) @ X if self.start is None else None
        steps = self._steps(X, y, predictions, start)
        # Underflow must not make a long run of tosses impossible.
        tosses = max(np.prod([step.odds for step in steps]), 1e-300)
        right_w, right_predictions = self._answer(steps, X, y) or (np.nan, np.nan)
        same = np.isclose(predictions, right_predictions)
        if unsure := [n for n, step in enumerate(steps) if step.unsure]:
            return same[: unsure[0]].all() * tosses
        return (same.all() and np.abs(w - right_w).max() <= 1e-4 * np.abs(right_w).max()) * tosses

    def working(self, X, y):
        rows = tuple(
            (str(n), number(step.score), number(step.prediction), number(y[n - 1]), vector(step.w))
            for n, step in enumerate(self._steps(X, y, np.full(len(y), -1)), start=1)
        )
        return Table("A correct pass", ("n", "Score", "Prediction", "y", "w afterwards"), rows)

    def suits(self, settings):
        sign0 = "mistake" if self.tie_is_mistake else self.guess
        return settings["sign0"] in ("any", sign0)

    def _steps(self, X, y, guesses, start=None):
        """Where a coin decides, the pass goes the way of `guesses`."""
        w, steps = np.full(X.shape[1], self.start or 0.0) if start is None else start, []
        for _ in range(self.passes):
            for x, label, guess in zip(X, y.tolist(), guesses.tolist(), strict=True):
                steps.append(self._step(w, x, label, guess))
                w = steps[-1].w
            if self.passes == MOST_PASSES and (np.sign(X @ w) == y).all():
                break
        return steps

    def _step(self, w, x, label, guess):
        score, odds, terms = float(w @ x), 1.0, w * x
        unsure = abs(score) < 1e-5 * np.abs(terms).sum() and (terms * 2**12 % 1).any()
        prediction = float(np.sign(score))
        if score == 0:
            named = {"label": label, "other": -label, "coin": 1 if guess > 0 else -1}
            prediction = named.get(self.guess) or float(self.guess)
            odds = 0.5 if self.guess == "coin" else 1.0
        wrong = prediction != label or (score == 0 and self.tie_is_mistake)
        wrong = wrong and not (score == 0 and self.later_ties_pass and w.any())
        if {"mistakes": wrong, "all": True, "right": not wrong}[self.updates_on]:
            w = w.copy()
            w[self.first_column :] += (
                self.rate * (label if self.signed else 1) * x[self.first_column :]
            )
        return Step(score, prediction, w, odds, unsure)

    def _answer(self, steps, X, y):
        if len(steps) == MOST_PASSES * len(y):
            return None
        w, shown = steps[-1].w, steps[: len(y)]
        before = np.array([step.prediction for step in shown])
        if self.reports in ("after", "final"):
            weights = [step.w if self.reports == "after" else w for step in shown]
            scores = np.sum(X * weights, axis=1)
            at_zero = (
                float(self.guess) if self.guess in ("-1", "+1") and not self.reports_zero else 0
            )
            return w, np.where(scores == 0, at_zero, np.sign(scores))
        reported = {
            "before": before,
            "last-pass": [step.prediction for step in steps[-len(y) :]],
            "labels": y,
            "scores": [step.score for step in shown],
            "zero-one": before > 0,
        }
        return w, reported[self.reports]


READINGS = (
    Online(guess="-1"),
    Online(guess="0", tie_is_mistake=True),
    Online(guess="+1"),
    *(Online(guess=guess, tie_is_mistake=True) for guess in ("-1", "+1", "other", "coin")),
    Online(guess="coin"),
)


def cases(rng):
    """Whole numbers, on which scores of 0 are common, and then fractions."""
    for label in 1.0, -1.0:
        yield np.array([[1.0, 2, -1]]), np.array([label])
    shapes = [(n, d, 1) for n in (2, 3, 4, 6, 12) for d in (1, 2, 2)] * 2
    for n, d, grain in [*shapes, *((n, d, 8) for n in (5, 20) for d in (1, 3, 5))]:
        X = rng.integers(-2 * grain, 2 * grain + 1, (n, d)) / grain
        yield with_x0(X), rng.choice([1.0, -1.0], n)
    # With the labels in turn and no input but x0, every other score is 0.
    for label in 1.0, -1.0:
        yield with_x0(np.zeros((60, 1))), np.resize([label, -label], 60)


def first_steps(evidence: Evidence):
    """On the first two cases, w₀ is the size of one step."""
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
        grave=True,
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

ONLINE = FunctionExercise(
    READINGS, cases, MISTAKES, returns=("w", "predictions"), rows=[("X", "y")]
)


@check(0)
def runs(trial: Trial) -> None:
    """Runs, and returns `w, predictions`."""
    ONLINE.require_running(trial)


@check(7)
def update(trial: Trial) -> None:
    """Starts from w = 0, and corrects a mistake by adding y·x."""
    ONLINE.require(trial, "w")


@check(7)
def predictions(trial: Trial) -> None:
    """Predicts each label before it learns from it."""
    ONLINE.require(trial, "predictions")


@check(3)
def one_pass(trial: Trial) -> None:
    """Takes each example once."""
    ONLINE.require(trial, "passes")


@check(2)
def tie(trial: Trial) -> None:
    """Treats a score of exactly 0 as the statement says."""
    ONLINE.require(trial, "tie")


@check(1)
def result(trial: Trial) -> None:
    """Gives the right result on the homework's data."""
    data = trial.task.data
    X, y = (data.X, data.y) if data else noisy(400, 4, generator(trial.task, "homework"))
    ONLINE.require_on(trial, (with_x0(X), y))
