# expect: correct
# Samples the wait to the next mistake, which gives the same distribution.
import numpy as np


def pla_random(X, y, rng):
    N = len(y)
    w, k = np.zeros(X.shape[1]), 0
    while True:
        bad = np.flatnonzero(np.where(X @ w > 0, 1, -1) != y)
        if len(bad) == 0 or rng.geometric(len(bad) / N) > 5 * N:
            return w, k
        n = rng.choice(bad)
        w += y[n] * X[n]
        k += 1
