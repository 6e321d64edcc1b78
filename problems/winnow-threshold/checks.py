from grader.authoring import Task
from grader.linear import outcomes
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Learner
from grader.linear.mistakes.counting import COUNTING
from grader.linear.mistakes.ordering import GIVEN_ORDER
from grader.linear.subject import LinearSubject

from ..winnow.mistakes import WINNOW_UPDATE
from ..winnow.subject import homework, winnow_subject
from ..winnow.updates import multiply
from .mistakes import MOVING_THRESHOLD


def subject(task: Task) -> LinearSubject:
    learner = Learner(1.0, last_input=-1, promote=multiply, demote=multiply)
    return winnow_subject(
        task, learner, [*MOVING_THRESHOLD, *WINNOW_UPDATE, *GIVEN_ORDER, *COUNTING]
    )


WINNOW = LinearExercise(subject, data=homework, shape=(100, 64))

runs = WINNOW.check("runs", 2, "Runs, and returns `w, theta, updates`")
learns = WINNOW.check("learns", 2, "Goes on testing examples and correcting its mistakes")
update = WINNOW.check(
    "update", 2, "Starts from weights of 1, and doubles or halves the active ones"
)
threshold = WINNOW.check("threshold", 2, "Starts θ at 1, and moves it against the weights")
order = WINNOW.check("order", 1, "Visits the examples in the given order")
stop = WINNOW.check("stop", 1, "Stops after a clean cycle, and no sooner")
tie = WINNOW.check("tie", 2, "Treats a score of exactly θ as the statement says")
count = WINNOW.check("count", 2, "Counts its updates")
e_in = WINNOW.check(outcomes.zero_e_in, 1, "Ends with E_in = 0")
result = WINNOW.check(outcomes.same_result, 1, "Gives the right result on the homework's data")
any_input = WINNOW.check("any-input", 4)
