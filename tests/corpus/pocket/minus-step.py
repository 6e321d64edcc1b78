# expect: wrong-update-sign
# Subtracts y x.
import numpy as np


def pocket(X, y, max_updates, rng):
    miss = lambda v: np.flatnonzero(np.sign(X @ v) != y)
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        if len(miss(w)) == 0:
            break
        n = rng.choice(miss(w))
        w = w - y[n] * X[n]
        if len(miss(w)) < len(miss(best)):
            best = w
    return best
