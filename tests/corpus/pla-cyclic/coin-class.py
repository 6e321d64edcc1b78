# expect: correct
# A class; a coin from the random module settles zero scores.
import numpy as np
import random

class Perceptron:
    def __init__(self, dim):
        self.w = np.zeros(dim)
        self.steps = 0

    def guess(self, x):
        s = self.w.dot(x)
        return random.choice((-1, 1)) if s == 0 else np.sign(s)

    def fit(self, X, y, max_epochs=10**7):
        for _ in range(max_epochs):
            start = self.steps
            for x, t in zip(X, y):
                if self.guess(x) != t:
                    self.w += t * x
                    self.steps += 1
            if start == self.steps:
                break
        return self

def pla_cyclic(X, y):
    model = Perceptron(X.shape[1]).fit(X, y)
    return model.w, model.steps
