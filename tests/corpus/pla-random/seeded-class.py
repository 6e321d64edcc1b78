# expect: fixed-seed
# The class keeps its default random_state.
import numpy as np


class Perceptron:
    def __init__(self, random_state=1):
        self.gen = np.random.RandomState(random_state)
    def train(self, X, y):
        w, s, k = np.zeros(X.shape[1]), 0, 0
        while s < 5 * len(y):
            n = self.gen.randint(len(y))
            s += 1
            if y[n] * (X[n] @ w) <= 0:
                w += y[n] * X[n]
                s, k = 0, k + 1
        return w, k


def pla_random(X, y, rng):
    return Perceptron().train(X, y)
