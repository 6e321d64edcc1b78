# expect: wrong-order
# Reshuffles every cycle.
import numpy as np


def pla_shuffled(X, y, rng):
    w = np.zeros(X.shape[1])
    updates = 0
    while True:
        errors = 0
        for i in rng.permutation(len(y)):
            if y[i] * (w @ X[i]) <= 0:
                w += y[i] * X[i]
                errors += 1
        updates += errors
        if errors == 0:
            return w, updates
