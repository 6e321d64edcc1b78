# expect: counts-visits
# Returns the index of the last mistaken pick.
import numpy as np


def pla_random(X, y, rng):
    w, t, T = np.zeros(X.shape[1]), 0, 0
    while t < T + 5 * len(y):
        t += 1
        n = rng.integers(len(y))
        if y[n] * (X[n] @ w) <= 0:
            w += y[n] * X[n]
            T = t
    return w, T
