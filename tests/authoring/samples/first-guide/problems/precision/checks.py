from grader.authoring import Function, FunctionExercise, Mistake, check

class Precision(Function):
    over_labels: bool = False
    def run(self, y, guesses):
        return sum((y == 1) & (guesses == 1)) / sum((y if self.over_labels else guesses) == 1)

def cases(rng):
    return [([1, *rng.choice([1, -1], n)], [1, *rng.choice([1, -1], n)]) for n in range(30)]

RECALL = Mistake("recall", "You divide by the positive labels.", variations=[{"over_labels": True}])
EXERCISE = FunctionExercise(Precision(), cases, [RECALL])

@check()
def value(trial):
    """Gives the precision."""
    EXERCISE.require(trial)
