# expect: correct
# A class with a countdown and coin-toss ties.
import numpy as np


class Trainer:
    def __init__(self, X, y, rng):
        self.X, self.y, self.rng = X, y, rng
        self.w, self.k, self.left = np.zeros(X.shape[1]), 0, 5 * len(y)
    def step(self):
        n = int(self.rng.random() * len(self.y))
        guess = np.sign(self.w @ self.X[n]) or self.rng.choice([-1, 1])
        self.left -= 1
        if guess != self.y[n]:
            self.w += self.y[n] * self.X[n]
            self.k += 1
            self.left = 5 * len(self.y)


def pla_random(X, y, rng):
    t = Trainer(X, y, rng)
    while t.left:
        t.step()
    return t.w, t.k
