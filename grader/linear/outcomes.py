"""Checks of what a linear learner achieves: its E_in, its bound, and its counts."""

import numpy as np
from msgspec.structs import replace

from grader.checks.trial import Trial, generator
from grader.course.fit import disjunction_size, tightest_bound
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Learner
from grader.method.case import Answer, Case
from grader.method.law import Law, law_of
from grader.method.text import counted, number
from grader.result import Chart, Feedback, Gauge
from reference.generators import separable
from reference.scoring import Floats
from reference.winnow import mistake_bound

_ROUNDING = 1e-5
_HADAMARD = np.array([[1.0, 1, 1, 1], [1, -1, 1, -1], [1, 1, -1, -1], [1, -1, -1, 1]])


def zero_e_in(exercise: LinearExercise, trial: Trial) -> Feedback:
    """For a rule that stops only when nothing is wrong."""
    answers, homework = exercise.runs(trial), exercise.homework(trial.task)
    learner, n = exercise.subject(trial.task).learner, len(homework.case.y)
    worst = max(clear_mistakes(learner, answer, homework.case) for answer in answers)
    feedback = Feedback(
        f"Your weights get {counted(worst, 'example')} wrong." if worst else "",
        expected=f"E_in = 0 on {homework.name}",
        got=f"E_in = {number(round(worst / n, 4))}, recomputed from your weights",
        charts=boundary(exercise, trial),
    )
    if worst:
        raise exercise.verdict(trial).failure(feedback, charged=True)
    return feedback


def clear_mistakes(learner: Learner, answer: Answer, case: Case) -> int:
    """The examples that are wrong under every tie rule and any rounding. w = 0 gets all wrong."""
    dynamics, w = replace(learner, gamma_share=(0, 0)).dynamics(case), np.array(answer.values)
    right = dynamics.margins(w) >= -_ROUNDING * (np.abs(dynamics.X) @ np.abs(w))
    return int(np.count_nonzero(~right)) if w.any() or len(case.y) < 8 else len(case.y)


def boundary(exercise: LinearExercise, trial: Trial) -> tuple[Chart, ...]:
    """The line that the function learns: on the homework if that is 2-D, else on a small set."""
    subject, case = exercise.subject(trial.task), exercise.homework(trial.task).case
    if chart := subject.picture(case, None, exercise.runs(trial)[0].values, "Your boundary"):
        return (chart,)
    if trial.task.problem.data == "disjunction":
        return ()
    X, y = separable(30, 2, generator(trial.task, "picture"), margin=0.1)
    if trial.task.problem.data == "any":
        y[:3] *= -1
    case = exercise.case(trial.task, X, y)
    (answer,) = exercise.run(trial, case)
    chart = subject.picture(case, None, answer.values, "Your boundary on 30 points in the plane")
    return (chart,) if chart else ()


def perceptron_bound(exercise: LinearExercise, trial: Trial) -> Feedback:
    """T ≤ R²/ρ² for the maximum-margin ρ, on the homework and on data that attains the bound."""
    subject, homework = exercise.subject(trial.task), exercise.homework(trial.task)

    def row(label: str, case: Case, answers: list[Answer]) -> tuple[str, float, float]:
        radius, rho = tightest_bound(subject.learner.inputs(case), case.y) or (np.inf, 1)
        thickness = 2 * case.args.get("gamma", 0) / case.args.get("eta", 1)
        return label, most_updates(answers), round((radius**2 + thickness) / rho**2, 6)

    rows = [row("Homework data", homework.case, exercise.runs(trial))]
    # Every tie rule updates on all four of these, for one of the two labels.
    tight = [exercise.case(trial.task, _HADAMARD[:, 1:], np.full(4, y)) for y in (1.0, -1.0)]
    answers = [answer for case in tight for answer in exercise.run(trial, case)]
    rows.append(row("Four orthogonal points", tight[0], answers))
    return within_bounds(exercise, trial, rows)


def winnow_bound(exercise: LinearExercise, trial: Trial) -> Feedback:
    count, case = most_updates(exercise.runs(trial)), exercise.homework(trial.task).case
    k, d = disjunction_size(case.X, case.y) or 0, case.X.shape[1]
    return within_bounds(exercise, trial, [(f"k = {k}, d = {d}", count, mistake_bound(k, d))])


def most_updates(answers: list[Answer]) -> float:
    return max(answer.updates or 0 for answer in answers)


def within_bounds(
    exercise: LinearExercise, trial: Trial, rows: list[tuple[str, float, float]]
) -> Feedback:
    """Each row is a label, a count and its bound."""
    over = [row for row in rows if not row[1] <= row[2] * (1 + 1e-6)]
    label, count, bound = (over or rows)[0]
    feedback = Feedback(
        "That is more updates than the theorem allows." if over else "",
        expected=f"{label}: at most {counted(int(bound * (1 + 1e-6)), 'update')}",
        got=counted(count, "update"),
        charts=(Gauge("Updates against the bound", tuple(rows)),),
    )
    if over:
        raise exercise.verdict(trial).failure(feedback)
    return feedback


def same_result(exercise: LinearExercise, trial: Trial) -> Feedback:
    """For a rule with no chance in it: the weights and the count on the homework."""
    (answer, *_), homework = exercise.runs(trial), exercise.homework(trial.task)
    subject, readings = exercise.subject(trial.task), exercise.readings(trial)
    got = subject.show(answer, homework.case)
    replays = {r: homework.replay(r) for r in readings if r.tie != "coin"}
    expected = {r: _only_answer(law) for r, law in replays.items()}
    for reading, right in expected.items():
        if _gives(replays[reading], answer):
            return Feedback(
                expected=f"{subject.show(right, homework.case)} on {homework.name}", got=got
            )

    rounded = (
        homework.replay_with_rounding(r, right.updates or 0) for r, right in expected.items()
    )
    if len(replays) < len(readings) or any(
        law.unfinished or _gives(law, answer) for law in rounded
    ):
        return Feedback("Coins or rounding leave more than one right result here.", got=got)
    right = next(iter(expected.values()))
    raise exercise.verdict(trial).failure(
        Feedback(
            f"On {homework.name}, your result is not the rule's.",
            expected=subject.show(right, homework.case),
            got=got,
        )
    )


def ends_when_clean(exercise: LinearExercise, trial: Trial) -> None:
    """For a rule with a budget: separable data, on which the mistakes run out first."""
    exercise.runs(trial)
    subject = exercise.subject(trial.task)
    case = exercise.case(trial.task, np.array([[2.0, 1], [-1, -2], [1, 3]]), np.array([1.0, -1, 1]))
    case.args["max_updates"] = 40
    for answer in exercise.run(trial, case, runs=4):
        if not any(law_of(rule, case).chance(answer.values) for rule in subject.readings):
            raise exercise.verdict(trial).failure(
                Feedback(
                    "On separable data, you do not return the first weights with no mistake.",
                    got=subject.show(answer, case),
                    tables=(subject.table(case),),
                )
            )


def _only_answer(law: Law) -> Answer:
    ((values, (tally, *_)),) = law.tallies.items()
    return Answer(values, tally.updates)


def _gives(law: Law, answer: Answer) -> bool:
    got: Floats = np.array(answer.values)
    return any(
        np.abs(got - values).max() <= 1e-3 * np.abs(values).max()
        and any(tally.updates == answer.updates for tally in tallies)
        for values, tallies in law.tallies.items()
    )
