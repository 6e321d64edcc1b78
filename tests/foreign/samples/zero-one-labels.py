# problem: pla-cyclic
# wrong: never-halts | clean = True  # so far | clean = False
import numpy as np


def fit_perceptron(inputs, targets, learning_rate):
    weights = np.zeros(inputs.shape[1])
    clean = False
    while not clean:
        clean = True  # so far
        for x, target in zip(inputs, targets):
            error = target - int(weights @ x > 0)
            weights += learning_rate * error * x
            clean = clean and error == 0
    return weights
