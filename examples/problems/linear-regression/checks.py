import numpy as np

from grader.authoring import Function, FunctionExercise, Mistake


class Regression(Function):
    ridge: float = 0
    first_column: int = 0
    inverts: bool = True
    uses_signs: bool = False

    def run(self, X, y):
        used, w = X[:, self.first_column :], np.zeros(X.shape[1])
        gram = used.T @ used + self.ridge * np.eye(used.shape[1])
        moments = used.T @ (np.sign(y) if self.uses_signs else y)
        w[self.first_column :] = np.linalg.solve(gram, moments) if self.inverts else gram @ moments
        return w


def cases(rng):
    for n, d in [(2, 1), (3, 1), (4, 2), (6, 3), (50, 5)] * 3:
        X = np.c_[np.ones(n), rng.integers(-4, 5, (n, d))]
        X[: d + 1, 1:] = 2 * np.eye(d + 1, d)
        yield X, rng.integers(-8, 9, n) / 2


MISTAKES = [
    Mistake.of("regularised", "error", "You add a penalty on w to the squared error.", ridge=1),
    Mistake.of("not-inverted", "error", "You multiply by XᵀX, not by its inverse.", inverts=False),
    Mistake.of("bias-left-out", "data", "You leave x₀ out of the fit.", first_column=1),
    Mistake.of("fits-signs", "data", "You fit the signs of y, not its values.", uses_signs=True),
]
EXERCISE = FunctionExercise(Regression(), cases, MISTAKES, returns=["w"])
CHECKS = EXERCISE.checks(error="Minimises the squared error", data="Fits all of X to y")
