"""Checks of what a linear learner achieves: its E_in, its bound, and its counts."""

import numpy as np
from msgspec.structs import replace

from grader.checks.outcome import Failure, Unjudged
from grader.checks.trial import Trial, generator
from grader.course.fit import disjunction_size, tightest_bound
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Learner
from grader.linear.probes import chain
from grader.method.case import Answer, Case
from grader.method.law import Law, law_of
from grader.method.text import counted, number
from grader.result import Chart, Feedback, Gauge, Note
from reference.generators import separable
from reference.scoring import Floats
from reference.winnow import mistake_bound

_ROUNDING = 1e-5
_CROWD = 250
_HADAMARD = np.array([[1.0, 1, 1, 1], [1, -1, 1, -1], [1, 1, -1, -1], [1, -1, -1, 1]])
# The second set keeps one mistake for over a hundred updates, and only then has none.
_SEPARABLE = (
    ([[2.0, 1], [-1, -2], [1, 3], [-2, 1]], [1.0, -1, 1, -1], 40),
    ([[8.0, 1.875], [8, 1.125]], [1.0, -1], 400),
)

Row = tuple[str, float, float]
"""A label, a count and its bound."""


def zero_e_in(exercise: LinearExercise, trial: Trial) -> Feedback:
    """For a rule that stops only when nothing is wrong."""
    exercise.require_exposed(trial, "w")
    answers, homework = exercise.runs(trial), exercise.homework(trial)
    learner, n = exercise.subject_for(trial).learner, len(homework.case.y)
    worst = max(_clear_mistakes(learner, answer, homework.case) for answer in answers)
    feedback = Feedback(
        f"Your weights get {counted(worst, 'example')} wrong." if worst else "",
        expected=f"E_in = 0 on {homework.name}",
        got=f"E_in = {number(round(worst / n, 4))}, recomputed from your weights",
        charts=boundary(exercise, trial),
    )
    if worst:
        raise exercise.verdict(trial).failure(feedback, charged=True)
    if trial.task.problem.data == "separable" and not trial.adapted:
        _require_last_mistakes_fixed(exercise, trial)
    return feedback


def _require_last_mistakes_fixed(exercise: LinearExercise, trial: Trial) -> None:
    """Two close points among many easy ones stay wrong for long, while E_in is already tiny."""
    X, y = chain(_CROWD, 4)(np.random.default_rng(0))
    case = exercise.case(trial, X, y)
    assert case
    if _clear_mistakes(exercise.subject_for(trial).learner, exercise.run(trial, case)[0], case):
        feedback = Feedback(
            f"On {_CROWD} separable examples you stop when nearly all are right, but not all.",
            idea="On separable data the learner can always go on until E_in is exactly 0.",
            hint="Look for a tolerance in your stopping test, or a cap on the steps.",
        )
        raise exercise.verdict(trial).failure(feedback, "stops-early")


def _clear_mistakes(learner: Learner, answer: Answer, case: Case) -> int:
    """The examples that are wrong under every tie rule and any rounding. w = 0 gets all wrong."""
    dynamics, w = replace(learner, gamma_share=(0, 0)).dynamics(case), np.array(answer.values)
    right = dynamics.margins(w) >= -_ROUNDING * (np.abs(dynamics.X) @ np.abs(w))
    return int(np.count_nonzero(~right)) if w.any() or len(case.y) < 8 else len(case.y)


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


def counts_on_homework(exercise: LinearExercise, trial: Trial) -> list[float]:
    return list(map(exercise.subject_for(trial).count, exercise.runs(trial)))


def perceptron_bound(exercise: LinearExercise, trial: Trial) -> Feedback:
    """T ≤ R²/ρ² for the maximum-margin ρ, on the homework and on data that attains the bound."""
    exercise.require_exposed(trial, "updates")
    subject, homework = exercise.subject_for(trial), exercise.homework(trial)

    def row(label: str, case: Case, count: float) -> Row:
        radius, rho = tightest_bound(subject.learner.inputs(case), case.y) or (np.inf, 1)
        thickness = 2 * case.args.get("gamma", 0) / case.args.get("eta", 1)
        return label, count, (radius**2 + thickness) / rho**2

    rows = [row("Homework data", homework.case, max(counts_on_homework(exercise, trial)))]
    # Every tie rule updates on all four of these, for one of the two labels.
    cases = (exercise.case(trial, _HADAMARD[:, 1:], np.full(4, y)) for y in (1.0, -1.0))
    if tight := [case for case in cases if case]:
        counts = [subject.count(answer) for case in tight for answer in exercise.run(trial, case)]
        rows.append(row("Four orthogonal points", tight[0], max(counts)))
    return _within_bounds(exercise, trial, rows)


def winnow_bound(exercise: LinearExercise, trial: Trial) -> Feedback:
    exercise.require_exposed(trial, "updates")
    (count,), case = counts_on_homework(exercise, trial), exercise.homework(trial).case
    k, d = disjunction_size(case.X, case.y) or 0, case.X.shape[1]
    return _within_bounds(exercise, trial, [(f"k = {k}, d = {d}", count, mistake_bound(k, d))])


def _within_bounds(exercise: LinearExercise, trial: Trial, rows: list[Row]) -> Feedback:
    rows = [(label, count, np.floor(bound * (1 + 1e-6)).item()) for label, count, bound in rows]
    over = [row for row in rows if not row[1] <= row[2]]
    label, count, bound = (over or rows)[0]
    feedback = Feedback(
        "That is more updates than the theorem allows." if over else "",
        expected=f"{label}: at most {counted(bound, 'update')}",
        got=counted(count, "update"),
        charts=(Gauge("Updates against the bound", tuple(rows)),),
    )
    if over:
        raise exercise.verdict(trial).failure(feedback)
    return feedback


def same_result(exercise: LinearExercise, trial: Trial) -> Feedback:
    """For a rule with no chance in it: the weights and the count on the homework."""
    (answer, *_), homework = exercise.runs(trial), exercise.homework(trial)
    subject, readings = exercise.subject_for(trial), exercise.readings(trial)
    sees_w = "w" not in subject.unexposed

    def gives(law: Law) -> bool:
        got: Floats = np.array(answer.values)
        return any(
            (not sees_w or np.abs(got - values).max() <= 1e-3 * np.abs(values).max())
            and ("updates" in subject.unexposed or tally.updates == subject.count(answer))
            for values, tallies in law.tallies.items()
            for tally in tallies
        )

    def feedback(message: str, law: Law) -> Feedback:
        ((values, (tally, *_)),) = law.tallies.items()
        right = Answer(values, tally.updates) if sees_w else Answer((tally.updates,))
        expected = f"{subject.show(right, homework.case)} on {homework.name}"
        return Feedback(message, expected=expected, got=subject.show(answer, homework.case))

    exact = [reading for reading in readings if reading.tie != "coin"]
    if law := next(filter(gives, map(homework.replay, exact)), None):
        return feedback("", law)
    rounded = map(homework.replay_with_rounding, exact)
    if len(exact) < len(readings) or any(law.unfinished or gives(law) for law in rounded):
        message = "Coins or rounding leave more than one right result here."
        return Feedback(message, got=subject.show(answer, homework.case))
    wrong = feedback("Your result is not the rule's.", homework.replay(exact[0]))
    raise exercise.verdict(trial).failure(wrong)


def ends_when_clean(exercise: LinearExercise, trial: Trial) -> None:
    """For a rule with a budget: separable data, on which the mistakes run out first."""
    exercise.runs(trial)
    try:
        _require_clean_end(exercise, trial)
    except Failure as failure:
        if not (trial.adapted and {"never-halts", "crashed"} & {*failure.mistakes}):
            raise
        message = (
            "Your code does not end when no mistake is left, which noisy data never brings about. "
            f"{failure.feedback.message}"
        )
        trial.notes.append(Note("needs-noisy-data", message))
        raise Unjudged("Your code was written for data that is not separable.") from None


def _require_clean_end(exercise: LinearExercise, trial: Trial) -> None:
    subject = exercise.subject_for(trial)
    sets = (exercise.case(trial, np.array(X), np.array(y), max_updates=n) for X, y, n in _SEPARABLE)
    if not (cases := [case for case in sets if case]):
        raise Unjudged("Your code takes no data that could show this.")
    for case in cases:
        for answer in exercise.run(trial, case, runs=3):
            readings = [*exercise.readings(trial), *subject.common_readings]
            if not any(law_of(rule, case).chance(answer.values) for rule in readings):
                feedback = Feedback(
                    "On separable data, you do not return the first weights with no mistake.",
                    got=subject.show(answer, case),
                    hint="Only the budget, or a w with no mistake, may end the loop.",
                    tables=(subject.table(case),),
                )
                gave_up = len(case.y) == 2 and _clear_mistakes(subject.learner, answer, case)
                labels = ["stops-early"] if gave_up else []
                raise exercise.verdict(trial).failure(feedback, *labels)
