"""Checks that the pocket counts a score of exactly 0 as some convention does.

The other probes of pocket have no ties after w = 0, since coins give too many runs to list.
"""

import math

import numpy as np

from grader.authoring import Answer, Case, Failure, Feedback, Trial
from grader.linear.exercise import LinearExercise

from .algorithm import Pocket

# The first example alone gets only the third wrong. Their sum, (0, 0, ±1), ties on the first two.
_X, _Y = np.array([[2.0, 0], [-2, 0], [2, -1]]), np.array([1.0, -1, -1])
_COPIES = 35
"""Of each tied example: so many that coins never get all of them right."""
_MOST_ODDS = 1 / _COPIES
"""A correct program pockets the sum only if its first pick is the third example."""
_RUNS = 30


def counts_ties(exercise: LinearExercise, trial: Trial) -> None:
    exercise.require(trial, "tie")
    verdict = exercise.verdict(trial)
    if trial.adapted or not verdict.readings:
        return

    def pocketed_ties(copies: int, labels: int) -> list[tuple[Case, Answer]]:
        rows = np.repeat([0, 1, 2], [copies, copies, 1])
        case = exercise.case(trial, _X[rows], labels * _Y[rows], max_updates=2)
        assert case
        answers = exercise.run(trial, case, _RUNS)
        return [(case, answer) for answer in answers if answer.values == (0, 0, labels)]

    # Under some conventions the first pick has one label only, so the labels are also reversed.
    hits = {labels: len(pocketed_ties(_COPIES, labels)) for labels in (1, -1)}
    times = sum(hits.values())
    # A pocket has one rank test, which leaves the share of the second for this.
    if math.comb(2 * _RUNS, times) * _MOST_ODDS**times > exercise.risk_of_a_test(trial):
        return
    shown = (
        exercise.example(trial, Pocket(), case, answer)
        for case, answer in pocketed_ties(1, max(hits, key=hits.__getitem__))
    )
    feedback = Feedback(
        "When you count the errors of w, a score of exactly 0 passes as correct for both labels.",
        idea="A point on the boundary gets one of the two labels, so it cannot be right for both.",
        hint="Count errors with the same test that finds the mistakes to pick from.",
        example=next(shown, None),
    )
    raise verdict.failures.setdefault("tie", Failure(feedback, "wrong-sign0"))
