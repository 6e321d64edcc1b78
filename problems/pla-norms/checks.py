from grader.authoring import Task, Trial, check
from grader.linear import statistics
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Size
from grader.linear.mistakes import ordering
from grader.linear.mistakes.updating import BIAS_NOT_UPDATED, IGNORES_DATA, PERCEPTRON_UPDATE
from grader.linear.subjects import perceptron_subject
from reference.generators import separable

from . import growth
from .algorithm import Norms, NormsSubject
from .mistakes import NOTING, from_lengths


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

runs = PLA.check("runs", 2, "Runs, and returns a list of lengths")
learns = PLA.check("learns", 3, "Goes on testing examples and correcting its mistakes")
update = PLA.check("update", 2, "Starts from w = 0, and corrects a mistake by adding y·x")
order = PLA.check("order", 1, "Picks examples at random, with replacement")
stop = PLA.check("stop", 1, "Stops after the stated streak of correct picks")
tie = PLA.check("tie", 2, "Treats a score of exactly 0 as the statement says")


@check(2)
def length(trial: Trial) -> None:
    """Notes the Euclidean length of w after each update."""
    PLA.require(trial, "length")
    growth.every_step(PLA, trial)


count = PLA.check("count", 2, "Notes one length for each update")
slow_growth = PLA.check(growth.grows_slowly, 0, "Each update adds at most R² to ‖w‖²")
steady_growth = PLA.check(growth.grows_steadily, 0, "After t updates, ‖w‖ is at least t·ρ")
update_counts = PLA.check(
    statistics.typical_counts, 1, "Needs as many updates as a correct program"
)
any_input = PLA.check("any-input", 4)
