# expect: keeps-worse-weights, stale-error
# Compares with the previous w, not with the pocket.
import numpy as np


class Learner:
    def __init__(self, d):
        self.w, self.best = np.zeros(d), np.zeros(d)
    def step(self, X, y, rng):
        bad = np.flatnonzero(y * (X @ self.w) <= 0)
        if len(bad):
            n = rng.choice(bad)
            self.w += y[n] * X[n]
            if np.sum(y * (X @ self.w) <= 0) < len(bad):
                self.best = self.w.copy()


def pocket(X, y, max_updates, rng):
    m = Learner(X.shape[1])
    for _ in range(max_updates):
        m.step(X, y, rng)
    return m.best
