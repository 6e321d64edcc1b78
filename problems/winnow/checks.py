from grader.authoring import Feedback, Task, Trial, check
from grader.linear import bounds, outcomes, updates
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Learner, Size
from grader.linear.mistakes.counting import COUNTING
from grader.linear.mistakes.ordering import GIVEN_ORDER
from grader.linear.mistakes.winnow import WINNOW_UPDATE, WRONG_THRESHOLD
from grader.linear.subject import LinearSubject
from grader.linear.subjects import winnow_subject
from reference.generators import disjunction


def subject(task: Task) -> LinearSubject:
    learner = Learner(1.0, Size(d=1), promote=updates.multiply, demote=updates.multiply)
    return winnow_subject(task, learner, [*WINNOW_UPDATE, WRONG_THRESHOLD, *GIVEN_ORDER, *COUNTING])


WINNOW = LinearExercise(
    subject, data=lambda n, d, rng: disjunction(n, d, min(3, d), rng), shape=(100, 64)
)


@check(2)
def runs(trial: Trial) -> None:
    """Runs, and returns `w, updates`."""
    WINNOW.require_running(trial)


@check(2)
def learns(trial: Trial) -> None:
    """Goes on testing examples and correcting its mistakes."""
    WINNOW.require_learning(trial)


@check(2)
def update(trial: Trial) -> None:
    """Starts from weights of 1, and doubles or halves the active ones."""
    WINNOW.require(trial, "update")


@check(2)
def threshold(trial: Trial) -> None:
    """Compares the score with θ = d."""
    WINNOW.require(trial, "threshold")


@check(1)
def order(trial: Trial) -> None:
    """Visits the examples in the given order."""
    WINNOW.require(trial, "order")


@check(1)
def stop(trial: Trial) -> None:
    """Stops after a clean cycle, and no sooner."""
    WINNOW.require(trial, "stop")


@check(2)
def tie(trial: Trial) -> None:
    """Treats a score of exactly θ as the statement says."""
    WINNOW.require(trial, "tie")


@check(2)
def count(trial: Trial) -> None:
    """Counts its updates."""
    WINNOW.require(trial, "count")


@check(1)
def e_in(trial: Trial) -> Feedback:
    """Ends with E_in = 0."""
    return outcomes.zero_e_in(WINNOW, trial)


@check(0)
def bound(trial: Trial) -> Feedback:
    """Makes at most 2 + 3k(1 + log₂ d) mistakes on an OR of k inputs."""
    return bounds.winnow_bound(WINNOW, trial)


@check(1)
def result(trial: Trial) -> Feedback:
    """Gives the right result on the homework's data."""
    return outcomes.same_result(WINNOW, trial)


@check(4)
def any_input(trial: Trial) -> None:
    """Is right on every input, large and unusual ones included."""
    WINNOW.require_any_input(trial)
