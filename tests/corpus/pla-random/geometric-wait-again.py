# expect: correct
# Samples the wait until the next mistake instead of each pick.
import numpy as np


def pla_random(X, y, rng):
    N = len(y)
    w = np.zeros(X.shape[1])
    t = 0
    while True:
        bad = np.flatnonzero(np.where(X @ w > 0, 1, -1) != y)
        if len(bad) == 0 or rng.geometric(len(bad) / N) > 5 * N:
            return w, t
        n = rng.choice(bad)
        w += y[n] * X[n]
        t += 1
