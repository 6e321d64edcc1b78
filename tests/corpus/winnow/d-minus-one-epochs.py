# expect: wrong-threshold, counts-passes
# Threshold d-1, and counts passes.
import numpy as np


def winnow(X, y):
    theta = X.shape[1] - 1
    w = np.ones(X.shape[1])
    rounds = 0
    while np.any(np.where(X @ w >= theta, 1, -1) != y):
        for x, t in zip(X, y):
            if (1 if w @ x >= theta else -1) != t:
                w *= 2.0 ** (t * x)
        rounds += 1
    return w, rounds
