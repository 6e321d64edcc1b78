from grader.authoring import Feedback, Task, Trial, check
from grader.linear import growth, statistics
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Size
from grader.linear.mistakes import ordering
from grader.linear.mistakes.norms import NOTING, from_lengths
from grader.linear.mistakes.updating import BIAS_NOT_UPDATED, IGNORES_DATA, PERCEPTRON_UPDATE
from grader.linear.norms import Norms, NormsSubject
from grader.linear.subjects import perceptron_subject
from reference.generators import separable


def subject(task: Task) -> NormsSubject:
    patience = task.settings["patience"]
    of_pla = (
        *PERCEPTRON_UPDATE,
        BIAS_NOT_UPDATED,
        *ordering.NOT_RANDOM_STREAK,
        ordering.KEEPS_CORRECTING,
        *ordering.random_stops(patience),
    )
    mistakes = IGNORES_DATA, *NOTING, *map(from_lengths, of_pla)
    learner = Norms(order="picks", streak=Size(n=patience))
    choices = [{}, {"streak": Size(n=patience, plus=1)}]
    return NormsSubject.of(perceptron_subject(task, learner, mistakes, open_choices=choices))


PLA = LinearExercise(subject, data=separable, shape=(100, 10))


@check(2)
def runs(trial: Trial) -> None:
    """Runs, and returns a list of lengths."""
    PLA.require_running(trial)


@check(3)
def learns(trial: Trial) -> None:
    """Goes on testing examples and correcting its mistakes."""
    PLA.require_learning(trial)


@check(2)
def update(trial: Trial) -> None:
    """Starts from w = 0, and corrects a mistake by adding y·x."""
    PLA.require(trial, "update")


@check(1)
def order(trial: Trial) -> None:
    """Picks examples at random, with replacement."""
    PLA.require(trial, "order")


@check(1)
def stop(trial: Trial) -> None:
    """Stops after the stated streak of correct picks."""
    PLA.require(trial, "stop")


@check(2)
def tie(trial: Trial) -> None:
    """Treats a score of exactly 0 as the statement says."""
    PLA.require(trial, "tie")


@check(2)
def length(trial: Trial) -> None:
    """Notes the Euclidean length of w after each update."""
    PLA.require(trial, "length")
    growth.every_step(PLA, trial)


@check(2)
def count(trial: Trial) -> None:
    """Notes one length for each update."""
    PLA.require(trial, "count")


@check(0)
def slow_growth(trial: Trial) -> Feedback:
    """Each update adds at most R² to ‖w‖²."""
    return growth.grows_slowly(PLA, trial)


@check(0)
def steady_growth(trial: Trial) -> Feedback:
    """After t updates, ‖w‖ is at least t·ρ."""
    return growth.grows_steadily(PLA, trial)


@check(1)
def update_counts(trial: Trial) -> Feedback:
    """Needs as many updates as a correct program."""
    return statistics.typical_counts(PLA, trial)


@check(4)
def any_input(trial: Trial) -> None:
    """Is right on every input, large and unusual ones included."""
    PLA.require_any_input(trial)
