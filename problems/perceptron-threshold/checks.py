from grader.authoring import Feedback, Task, Trial, check
from grader.linear import bounds, outcomes
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Learner
from grader.linear.mistakes import ordering
from grader.linear.mistakes.counting import COUNTING
from grader.linear.mistakes.updating import PERCEPTRON_UPDATE
from grader.linear.mistakes.variants import IGNORES_ETA, LEARNT_THRESHOLD
from grader.linear.subject import LinearSubject
from grader.linear.subjects import perceptron_subject
from reference.generators import separable


def subject(task: Task) -> LinearSubject:
    mistakes = *LEARNT_THRESHOLD, IGNORES_ETA, *PERCEPTRON_UPDATE, *ordering.GIVEN_ORDER, *COUNTING
    return perceptron_subject(task, Learner(last_input=-1), mistakes, eta=0.25)


PLA = LinearExercise(subject, data=separable, shape=(200, 4))


@check(2)
def runs(trial: Trial) -> None:
    """Runs, and returns `w, theta, updates`."""
    PLA.require_running(trial)


@check(2)
def learns(trial: Trial) -> None:
    """Goes on testing examples and correcting its mistakes."""
    PLA.require_learning(trial)


@check(2)
def update(trial: Trial) -> None:
    """Starts from w = 0, and corrects a mistake by adding η·y·x."""
    PLA.require(trial, "update")


@check(2)
def threshold(trial: Trial) -> None:
    """Learns θ as the weight of an input of −1."""
    PLA.require(trial, "threshold")


@check(1)
def order(trial: Trial) -> None:
    """Visits the examples in the given order."""
    PLA.require(trial, "order")


@check(1)
def stop(trial: Trial) -> None:
    """Stops after a clean cycle, and no sooner."""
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
    """Ends with E_in = 0."""
    return outcomes.zero_e_in(PLA, trial)


@check(0)
def bound(trial: Trial) -> Feedback:
    """Makes at most R²/ρ² updates."""
    return bounds.perceptron_bound(PLA, trial)


@check(1)
def result(trial: Trial) -> Feedback:
    """Gives the right result on the homework's data."""
    return outcomes.same_result(PLA, trial)


@check(4)
def any_input(trial: Trial) -> None:
    """Is right on every input, large and unusual ones included."""
    PLA.require_any_input(trial)
