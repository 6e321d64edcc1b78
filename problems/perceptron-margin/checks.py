from grader.authoring import Task
from grader.linear import bounds, outcomes
from grader.linear.exercise import LinearExercise
from grader.linear.learner import Learner
from grader.linear.mistakes import ordering
from grader.linear.mistakes.counting import COUNTING
from grader.linear.mistakes.updating import BIAS_NOT_UPDATED, IGNORES_ETA, PERCEPTRON_UPDATE
from grader.linear.subject import LinearSubject
from grader.linear.subjects import perceptron_subject
from reference.generators import separable

from .mistakes import MARGIN


def subject(task: Task) -> LinearSubject:
    update = [mistake for mistake in PERCEPTRON_UPDATE if mistake.aspect != "tie"]
    mistakes = *MARGIN, IGNORES_ETA, *update, BIAS_NOT_UPDATED, *ordering.GIVEN_ORDER, *COUNTING
    return perceptron_subject(task, Learner(), mistakes, ties=["no-update"], gamma=0.75, eta=0.25)


PLA = LinearExercise(subject, data=separable, shape=(200, 4))

runs = PLA.check("runs", 2, "Runs, and returns `w, updates`")
learns = PLA.check("learns", 2, "Goes on testing examples and correcting its mistakes")
update = PLA.check("update", 2, "Starts from w = 0, and corrects a mistake by adding η·y·x")
margin = PLA.check("margin", 2, "Updates whenever y·wᵀx is below γ, for both labels")
order = PLA.check("order", 1, "Visits the examples in the given order")
stop = PLA.check("stop", 1, "Stops after a clean cycle, and no sooner")
tie = PLA.check("tie", 2, "Leaves an example alone when y·wᵀx is exactly γ")
count = PLA.check("count", 2, "Counts its updates")
e_in = PLA.check(outcomes.zero_e_in, 1, "Ends with E_in = 0")
bound = PLA.check(bounds.perceptron_bound, 0, "Makes at most (R² + 2γ/η)/ρ² updates")
result = PLA.check(outcomes.same_result, 1, "Gives the right result on the homework's data")
any_input = PLA.check("any-input", 4)
