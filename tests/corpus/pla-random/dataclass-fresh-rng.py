# expect: correct
# A dataclass with a fresh default_rng() and float32 weights.
import numpy as np
from dataclasses import dataclass, field

@dataclass
class Learner:
    w: np.ndarray
    updates: int = 0
    streak: int = 0
    gen: object = field(default_factory=np.random.default_rng)

    def step(self, X, y):
        n = self.gen.integers(0, len(y) - 1, endpoint=True)
        if y[n] * (X[n] @ self.w) > 0:
            self.streak += 1
            return
        self.w += np.float32(y[n]) * X[n]
        self.updates += 1
        self.streak = 0

def pla_random(X, y, rng):
    model = Learner(np.zeros(X.shape[1], dtype=np.float32))
    X = X.astype(np.float32)
    while model.streak < 5 * len(y):
        model.step(X, y)
    return model.w, model.updates
