# expect: normalised-weights
# Normalises w before it returns.
import numpy as np


def pla_random(X, y, rng):
    w, s, k = np.zeros(X.shape[1]), 0, 0
    while s < 5 * len(y):
        n = rng.integers(len(y))
        s += 1
        if y[n] * (X[n] @ w) <= 0:
            w += y[n] * X[n]
            s, k = 0, k + 1
    return w / (np.linalg.norm(w) or 1), k
