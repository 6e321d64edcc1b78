# expect: correct
# A class with a float32 column and its own unseeded generator.
import numpy as np

class Pocket:
    def __init__(self, X, y):
        self.X = X.astype(np.float32)
        self.y = np.float32(y).reshape(-1, 1)

    def errors(self, w):
        return np.nonzero(np.sign(self.X @ w) != self.y)[0]

    def train(self, budget):
        gen = np.random.default_rng()
        w = self.best = np.zeros((self.X.shape[1], 1), np.float32)
        while budget and self.errors(w).size:
            n = gen.choice(self.errors(w))
            w = w + self.y[n] * self.X[n][:, None]
            budget -= 1
            if self.errors(w).size < self.errors(self.best).size:
                self.best = w
        return self.best

def pocket(X, y, max_updates, rng):
    return Pocket(X, y).train(max_updates)
