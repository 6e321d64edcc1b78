# expect: correct
# rng settles ties too; the order is a choice without replacement.
import numpy as np


def pla_shuffled(X, y, rng):
    def sign(s):
        if s == 0:
            return 1 if rng.random() < 0.5 else -1
        return 1 if s > 0 else -1
    order = rng.choice(len(y), size=len(y), replace=False)
    w, updates = np.zeros(X.shape[1]), 0
    while True:
        errors = 0
        for n in order:
            if sign(w @ X[n]) != y[n]:
                w += y[n] * X[n]
                errors += 1
        if not errors:
            return w, updates
        updates += errors
