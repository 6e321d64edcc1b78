from grader.authoring import Task
from grader.linear import outcomes
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Learner, Size
from grader.linear.mistakes.counting import COUNTING
from grader.linear.mistakes.ordering import GIVEN_ORDER
from grader.linear.subject import LinearSubject

from .bound import winnow_bound
from .mistakes import WINNOW_UPDATE, WRONG_THRESHOLD
from .subject import homework, winnow_subject
from .updates import multiply


def subject(task: Task) -> LinearSubject:
    learner = Learner(1.0, Size(d=1), promote=multiply, demote=multiply)
    return winnow_subject(task, learner, [*WINNOW_UPDATE, WRONG_THRESHOLD, *GIVEN_ORDER, *COUNTING])


WINNOW = LinearExercise(subject, data=homework, shape=(100, 64))

runs = WINNOW.check("runs", 2, "Runs, and returns `w, updates`")
learns = WINNOW.check("learns", 2, "Goes on testing examples and correcting its mistakes")
update = WINNOW.check(
    "update", 2, "Starts from weights of 1, and doubles or halves the active ones"
)
threshold = WINNOW.check("threshold", 2, "Compares the score with θ = d")
order = WINNOW.check("order", 1, "Visits the examples in the given order")
stop = WINNOW.check("stop", 1, "Stops after a clean cycle, and no sooner")
tie = WINNOW.check("tie", 2, "Treats a score of exactly θ as the statement says")
count = WINNOW.check("count", 2, "Counts its updates")
e_in = WINNOW.check(outcomes.zero_e_in, 1, "Ends with E_in = 0")
bound = WINNOW.check(
    winnow_bound, 0, "Makes at most 2 + 3k(1 + log₂ d) mistakes on an OR of k inputs"
)
result = WINNOW.check(outcomes.same_result, 1, "Gives the right result on the homework's data")
any_input = WINNOW.check("any-input", 4)
