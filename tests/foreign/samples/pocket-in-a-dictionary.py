# problem: pocket
# wrong: returns-last-weights | self.w.copy() | self.w
import numpy as np


class Pocket:
    def __init__(self, X, y):
        self.X, self.y, self.w = X, y, np.zeros(X.shape[1])
        self.pocket = {"w": np.zeros(X.shape[1]), "errors": len(y) + 1}

    def wrong(self):
        return np.flatnonzero(np.where(self.X @ self.w > 0, 1, -1) != self.y)

    def train(self, iteration=50):
        for _ in range(iteration):
            if len(self.wrong()) == 0:
                break
            n = np.random.choice(self.wrong())
            self.w += self.y[n] * self.X[n]
            if len(self.wrong()) < self.pocket["errors"]:
                self.pocket = {"w": self.w.copy(), "errors": len(self.wrong())}
