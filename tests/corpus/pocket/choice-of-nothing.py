# expect: crashed
# Chooses from an empty array on separable data.
import numpy as np


def pocket(X, y, max_updates, rng):
    miss = lambda v: np.flatnonzero(y * (X @ v) <= 0)
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        n = rng.choice(miss(w))
        w = w + y[n] * X[n]
        if len(miss(w)) < len(miss(best)):
            best = w
    return best
