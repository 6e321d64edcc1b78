from grader.linear import statistics
from grader.linear.exercise import LinearExercise
from reference.generators import noisy

from .separable import ends_when_clean
from .subject import subject
from .ties import counts_ties

EXERCISE = LinearExercise(subject, data=noisy, shape=(500, 4))

runs = EXERCISE.check("runs", 2, "Runs, and returns `w`")
learns = EXERCISE.check("learns", 3, "Goes on testing examples and correcting its mistakes")
update = EXERCISE.check("update", 2, "Starts from w = 0, and corrects a mistake by adding y·x")
pocket = EXERCISE.check("pocket", 2, "Keeps and returns the best weights")
order = EXERCISE.check("order", 1, "Picks a random mistake of the current w")
stop = EXERCISE.check("stop", 1, "Makes `max_updates` updates")
tie = EXERCISE.check(counts_ties, 2, "Treats a score of exactly 0 as the statement says")
e_in = EXERCISE.check(statistics.typical_e_in, 1, "Reaches the E_in of a correct program")
separable = EXERCISE.check(ends_when_clean, 2, "Stops early when no mistake is left")
any_input = EXERCISE.check("any-input", 4)
