from grader.authoring import Change, Feedback, Task, Trial, check
from grader.linear import bounds, statistics
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Learner, Size
from grader.linear.mistakes import ordering
from grader.linear.mistakes.counting import COUNTING
from grader.linear.mistakes.updating import BIAS_NOT_UPDATED, PERCEPTRON_UPDATE
from grader.linear.subject import LinearSubject
from grader.linear.subjects import perceptron_subject
from reference.generators import separable


def subject(task: Task) -> LinearSubject:
    patience = task.settings["patience"]
    mistakes = (
        *PERCEPTRON_UPDATE,
        BIAS_NOT_UPDATED,
        *ordering.NOT_RANDOM_STREAK,
        ordering.MOVES_ON,
        *ordering.random_stops(patience),
        *COUNTING,
    )
    learner = Learner(order="picks", resume="same", streak=Size(n=patience))
    one_longer = {"streak": Size(n=patience, plus=1)}
    choices: list[Change] = [{}, {"reset": "one"}, one_longer]
    return perceptron_subject(task, learner, mistakes, open_choices=choices)


PLA = LinearExercise(subject, data=separable, shape=(100, 10))


@check(2)
def runs(trial: Trial) -> None:
    """Runs, and returns `w, updates`."""
    PLA.require_running(trial)


@check(2)
def learns(trial: Trial) -> None:
    """Goes on testing examples and correcting its mistakes."""
    PLA.require_learning(trial)


@check(2)
def update(trial: Trial) -> None:
    """Starts from w = 0, and corrects a mistake by adding y·x."""
    PLA.require(trial, "update")


@check(2)
def order(trial: Trial) -> None:
    """Picks at random, and corrects an example until it is right."""
    PLA.require(trial, "order")


@check(2)
def stop(trial: Trial) -> None:
    """Stops after the stated streak of correct picks."""
    PLA.require(trial, "stop")


@check(2)
def tie(trial: Trial) -> None:
    """Treats a score of exactly 0 as the statement says."""
    PLA.require(trial, "tie")


@check(2)
def count(trial: Trial) -> None:
    """Counts its updates."""
    PLA.require(trial, "count")


@check(1)
def e_in(trial: Trial) -> Feedback:
    """Ends with the E_in of a correct program, which need not be 0."""
    return statistics.typical_e_in(PLA, trial)


@check(0)
def bound(trial: Trial) -> Feedback:
    """Makes at most R²/ρ² updates."""
    return bounds.perceptron_bound(PLA, trial)


@check(1)
def update_counts(trial: Trial) -> Feedback:
    """Needs as many updates as a correct program."""
    return statistics.typical_counts(PLA, trial)


@check(4)
def any_input(trial: Trial) -> None:
    """Is right on every input, large and unusual ones included."""
    PLA.require_any_input(trial)
