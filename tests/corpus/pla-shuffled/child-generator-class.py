# expect: correct
# A dataclass seeded from rng; float32; walks the permutation backwards.
import numpy as np
from dataclasses import dataclass


@dataclass
class Learner:
    w: object
    updates: int = 0
    def cycle(self, X, y, order):
        n0 = self.updates
        for n in reversed(order):
            if (1 if X[n] @ self.w > 0 else -1) != y[n]:
                self.w += int(y[n]) * X[n]
                self.updates += 1
        return self.updates > n0


def pla_shuffled(X, y, rng):
    assert X.ndim == 2 and len(X) == len(y)
    order = np.random.RandomState(int(rng.integers(2**31))).permutation(len(y))
    X = X.astype("float32")
    m = Learner(np.zeros(X.shape[1], "float32"))
    while m.cycle(X, y, order):
        pass
    return m.w, m.updates
