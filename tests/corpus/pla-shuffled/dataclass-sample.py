# expect: correct
# A dataclass holds float32 state, and random.sample gives the order.
import random
from dataclasses import dataclass

import numpy as np

@dataclass
class State:
    w: np.ndarray
    updates: int = 0

    def visit(self, x, t):
        wrong = (-1 if self.w @ x < 0 else 1) != t
        if wrong:
            self.w += np.float32(t) * x
            self.updates += 1
        return wrong

def pla_shuffled(X, y, rng):
    X = X.astype("float32")
    s = State(np.zeros(X.shape[1], dtype="float32"))
    order = random.sample(range(len(y)), len(y))
    while sum(s.visit(X[i], y[i]) for i in order):
        pass
    return s.w, s.updates
