from grader.authoring import Feedback, Task, Trial, check
from grader.linear import outcomes, pocket_ties, statistics
from grader.linear.exercise import LinearExercise
from grader.linear.mistakes.ordering import NOT_RANDOM_PICKS
from grader.linear.mistakes.pocket import POCKET
from grader.linear.mistakes.updating import BIAS_NOT_UPDATED, PERCEPTRON_UPDATE
from grader.linear.subject import LinearSubject
from grader.linear.subjects import pocket_subject
from reference.generators import noisy


def subject(task: Task) -> LinearSubject:
    update = [mistake for mistake in PERCEPTRON_UPDATE if mistake.aspect == "update"]
    return pocket_subject(task, [*update, BIAS_NOT_UPDATED, *POCKET, *NOT_RANDOM_PICKS])


EXERCISE = LinearExercise(subject, data=noisy, shape=(500, 4))


@check(2)
def runs(trial: Trial) -> None:
    """Runs, and returns `w`."""
    EXERCISE.require_running(trial)


@check(3)
def learns(trial: Trial) -> None:
    """Goes on testing examples and correcting its mistakes."""
    EXERCISE.require_learning(trial)


@check(2)
def update(trial: Trial) -> None:
    """Starts from w = 0, and corrects a mistake by adding y·x."""
    EXERCISE.require(trial, "update")


@check(2)
def pocket(trial: Trial) -> None:
    """Keeps and returns the best weights."""
    EXERCISE.require(trial, "pocket")


@check(1)
def order(trial: Trial) -> None:
    """Picks a random mistake of the current w."""
    EXERCISE.require(trial, "order")


@check(1)
def stop(trial: Trial) -> None:
    """Makes `max_updates` updates."""
    EXERCISE.require(trial, "stop")


@check(2)
def tie(trial: Trial) -> None:
    """Treats a score of exactly 0 as the statement says."""
    pocket_ties.counts_ties(EXERCISE, trial)


@check(1)
def e_in(trial: Trial) -> Feedback:
    """Reaches the E_in of a correct program."""
    return statistics.typical_e_in(EXERCISE, trial)


@check(2)
def separable(trial: Trial) -> None:
    """Stops early when no mistake is left."""
    outcomes.ends_when_clean(EXERCISE, trial)


@check(4)
def any_input(trial: Trial) -> None:
    """Is right on every input, large and unusual ones included."""
    EXERCISE.require_any_input(trial)
