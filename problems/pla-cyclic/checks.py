from grader.authoring import Task
from grader.linear import bounds, outcomes
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Learner
from grader.linear.mistakes import ordering
from grader.linear.mistakes.counting import COUNTING
from grader.linear.mistakes.updating import BIAS_NOT_UPDATED, PERCEPTRON_UPDATE
from grader.linear.subject import LinearSubject
from grader.linear.subjects import perceptron_subject
from reference.generators import separable


def subject(task: Task) -> LinearSubject:
    mistakes = *PERCEPTRON_UPDATE, BIAS_NOT_UPDATED, *ordering.GIVEN_ORDER, *COUNTING
    return perceptron_subject(task, Learner(), mistakes)


PLA = LinearExercise(subject, data=separable, shape=(400, 4))

runs = PLA.check("runs", 2, "Runs, and returns `w, updates`")
learns = PLA.check("learns", 2, "Goes on testing examples and correcting its mistakes")
update = PLA.check("update", 2, "Starts from w = 0, and corrects a mistake by adding y·x")
order = PLA.check("order", 2, "Visits the examples in the given order")
stop = PLA.check("stop", 2, "Stops after a clean cycle, and no sooner")
tie = PLA.check("tie", 2, "Treats a score of exactly 0 as the statement says")
count = PLA.check("count", 2, "Counts its updates")
e_in = PLA.check(outcomes.zero_e_in, 1, "Ends with E_in = 0")
bound = PLA.check(bounds.perceptron_bound, 0, "Makes at most R²/ρ² updates")
result = PLA.check(outcomes.same_result, 1, "Gives the right result on the homework's data")
any_input = PLA.check("any-input", 4)
