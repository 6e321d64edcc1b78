import numpy as np

from grader.authoring import RNG, Function, FunctionExercise, Mistake


class Averaged(Function):
    shuffles: str = "each pass"
    notes: str = "each visit"
    averages: bool = True

    def run(self, X, y, passes, rng):
        w, noted, order = np.zeros(X.shape[1]), [], range(len(y))
        for done in range(passes):
            if self.shuffles == "each pass" or (self.shuffles == "once" and not done):
                order = rng.permutation(len(y))
            for n in order:
                is_wrong = y[n] * (w @ X[n]) <= 0
                w = w + is_wrong * y[n] * X[n]
                noted += [w] * int(is_wrong or self.notes == "each visit")
        return np.mean(noted, axis=0) if self.averages else w


def cases(rng):
    for n, passes in [(2, 1), (2, 3), (3, 1), (3, 2), (3, 3), (4, 2), (100, 5)]:
        X = np.c_[np.ones(n), rng.integers(-8, 9, (n, 2)) / 4]
        # The first two rows are one point with both labels, so every pass has a mistake.
        yield X[[0, *range(n - 1)]], np.resize([1.0, -1.0], n), passes, RNG


MISTAKES = [
    Mistake.of("not-averaged", "mean", "You return the last w, not the mean.", averages=False),
    Mistake.of("notes-updates", "mean", "You note w only after an update.", notes="each update"),
    Mistake.of("given-order", "order", "You keep to the given order.", shuffles="never"),
    Mistake.of("one-order", "order", "You use one order for all of the passes.", shuffles="once"),
]
EXERCISE = FunctionExercise(Averaged(), cases, MISTAKES, returns=["w"])
CHECKS = EXERCISE.checks(mean="Averages w over every visit", order="Shuffles before each pass")
