import numpy as np

from grader.authoring import RNG, Function, FunctionExercise, Mistake


class SGD(Function):
    direction: int = 1
    exponent: int = 1
    in_turn: bool = False
    unpicked: int = 0

    def run(self, X, y, eta, steps, rng):
        w = np.zeros(X.shape[1])
        for t in range(steps):
            n = t % len(y) if self.in_turn else rng.integers(len(y) - self.unpicked)
            margin = self.exponent * y[n] * (w @ X[n])
            w = w + self.direction * eta * y[n] * X[n] / (1 + np.exp(margin))
        return w


def cases(rng):
    for n, steps in [(2, 1), (2, 2), (3, 2), (3, 3), (4, 4), (100, 200)]:
        X = np.c_[np.ones(n), rng.integers(-8, 9, (n, 2)) / 4]
        yield X, np.resize([1.0, -1.0], n), 0.5, steps, RNG


MISTAKES = [
    Mistake.of("ascends", "step", "You step up the gradient, not down it.", direction=-1),
    Mistake.of("wrong-exponent", "step", "The sign in your exponent is wrong.", exponent=-1),
    Mistake.of("in-turn", "picks", "You take the examples in turn, not at random.", in_turn=True),
    Mistake.of("skips-last", "picks", "You never pick the last example.", unpicked=1),
]
EXERCISE = FunctionExercise(SGD(), cases, MISTAKES, returns=["w"])
CHECKS = EXERCISE.checks(step="Takes the stated step", picks="Picks examples uniformly at random")
