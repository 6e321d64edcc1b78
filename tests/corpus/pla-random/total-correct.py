# expect: streak-not-reset, stops-early
# The streak survives a mistake.
import numpy as np


def pla_random(X, y, rng):
    w, correct, updates = np.zeros(X.shape[1]), 0, 0
    while correct < 5 * len(y):
        n = rng.integers(len(y))
        if np.sign(w @ X[n]) != y[n]:
            w += y[n] * X[n]
            updates += 1
        else:
            correct += 1
    return w, updates
