# expect: correct
# A class with its own unseeded generator and a column of float32 weights.
import numpy as np

class RandomPLA:
    def __init__(self, X, y):
        self.X, self.y = X.astype(np.float32), y
        self.w = np.zeros((X.shape[1], 1), dtype=np.float32)
        self.gen = np.random.default_rng()
        self.updates = 0

    def step(self):
        n = self.gen.integers(len(self.y))
        if self.y[n] * (self.X[n] @ self.w).item() > 0:
            return True
        self.w[:, 0] += self.y[n] * self.X[n]
        self.updates += 1
        return False

def pla_random(X, y, rng):
    p = RandomPLA(X, y)
    while not all(p.step() for _ in range(5 * len(y))):
        pass
    return p.w, p.updates
