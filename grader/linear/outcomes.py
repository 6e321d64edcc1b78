"""Checks of what a linear learner achieves: its E_in, and its result on the homework."""

import numpy as np

from grader.judge.case import Answer
from grader.judge.checks.trial import Trial, generator
from grader.judge.distribution import Distribution
from grader.judge.text import number
from grader.linear.exercise import LinearExercise
from grader.linear.probes import chain
from grader.result import Chart, Feedback
from grader.words import counted
from reference.generators import separable
from reference.scoring import Floats

_CROWD = 250


def zero_e_in(exercise: LinearExercise, trial: Trial) -> Feedback:
    """Checks that the weights get no example wrong, for a rule that stops only then."""
    exercise.require_exposed(trial, "w")
    exercise.verdict(trial).require_judged("stop")
    answers, homework = exercise.runs(trial), exercise.homework(trial)
    subject, verdict, n = exercise.subject_for(trial), exercise.verdict(trial), homework.case.size
    worst = max(subject.clear_mistakes(answer.values, homework.case) for answer in answers)
    feedback = Feedback(
        f"Your weights get {counted(worst, 'example')} wrong." if worst else "",
        expected=f"E_in = 0 on {homework.name}",
        got=f"E_in = {number(round(worst / n, 4))}, recomputed from your weights",
        charts=boundary(exercise, trial),
    )
    # A wrong rule can reach 0 on the homework by luck, which must not raise its score.
    if not worst and verdict.flaw and subject.leaves_mistakes(verdict.answers):
        feedback = Feedback("On some of the small data sets, your weights get examples wrong.")
    if feedback.message:
        verdict.does_job = False
        raise verdict.failure(feedback)
    if trial.task.problem.data == "separable" and not (trial.adapted or verdict.flaw):
        _require_last_mistakes_fixed(exercise, trial)
    return feedback


def _require_last_mistakes_fixed(exercise: LinearExercise, trial: Trial) -> None:
    """Checks two close points among many easy ones, which stay wrong while E_in is tiny."""
    X, y = chain(_CROWD, 4)(np.random.default_rng(0))
    case = exercise.case(trial, X, y)
    assert case
    if exercise.subject_for(trial).clear_mistakes(exercise.run(trial, case)[0].values, case):
        feedback = Feedback(
            f"On {_CROWD} separable examples you stop when nearly all are right, but not all.",
            idea="On separable data the learner can always go on until E_in is exactly 0.",
            hint="Look for a tolerance in your stopping test, or a cap on the steps.",
        )
        raise exercise.verdict(trial).own_failure(feedback, "stops-early")


def boundary(exercise: LinearExercise, trial: Trial) -> tuple[Chart, ...]:
    """The line that the function learns: on the homework if that is 2-D, else on a small set."""
    subject, homework = exercise.subject_for(trial), exercise.homework(trial).case
    if chart := subject.picture(homework, None, exercise.runs(trial)[0].values, "Your boundary"):
        return (chart,)
    X, y = separable(30, 2, generator(trial.task, "picture"), margin=0.1)
    if trial.task.problem.data == "any":
        y[:3] *= -1
    if trial.task.problem.data == "disjunction" or not (case := exercise.case(trial, X, y)):
        return ()
    (answer,) = exercise.run(trial, case)
    chart = subject.picture(case, None, answer.values, "Your boundary on 30 points in the plane")
    return (chart,) if chart else ()


def same_result(exercise: LinearExercise, trial: Trial) -> Feedback:
    """Checks the weights and the count on the homework, for a rule with no chance in it."""
    exercise.verdict(trial).require_judged("stop")
    (answer, *_), homework = exercise.runs(trial), exercise.homework(trial)
    subject, readings = exercise.subject_for(trial), exercise.readings(trial)
    sees_w = "w" not in subject.unexposed

    def gives(distribution: Distribution) -> bool:
        got: Floats = np.array(answer.values)
        return any(
            (not sees_w or np.abs(got - values).max() <= 1e-3 * np.abs(values).max())
            and ("updates" in subject.unexposed or tally.updates == subject.count(answer))
            for values, tallies in distribution.tallies.items()
            for tally in tallies
        )

    def feedback(message: str, distribution: Distribution) -> Feedback:
        ((values, (tally, *_)),) = distribution.tallies.items()
        right = Answer(values, tally.updates) if sees_w else Answer((tally.updates,))
        expected = f"{subject.show(right, homework.case)} on {homework.name}"
        return Feedback(message, expected=expected, got=subject.show(answer, homework.case))

    exact = [reading for reading in readings if reading.tie != "coin"]
    if distribution := next(filter(gives, map(homework.replay, exact)), None):
        return feedback("", distribution)
    rounded = map(homework.replay_with_rounding, exact)
    if len(exact) < len(readings) or any(
        distribution.unfinished or gives(distribution) for distribution in rounded
    ):
        message = "Coins or rounding leave more than one right result here."
        return Feedback(message, got=subject.show(answer, homework.case))
    wrong = feedback("Your result is not the rule's.", homework.replay(exact[0]))
    raise exercise.verdict(trial).failure(wrong)
