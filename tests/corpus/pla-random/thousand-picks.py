# expect: stops-early
# A cap of 1000 picks.
import numpy as np


def pla_random(X, y, rng, max_iter=1000):
    w, s, k = np.zeros(X.shape[1]), 0, 0
    for n in rng.integers(len(y), size=max_iter):
        s += 1
        if (X[n] @ w > 0) != (y[n] == 1):
            w += y[n] * X[n]
            s, k = 0, k + 1
        if s >= 5 * len(y):
            break
    return w, k
