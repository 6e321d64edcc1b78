# expect: wrong-start
# Starts from the least-squares weights.
import numpy as np


def pocket(X, y, max_updates, rng):
    miss = lambda v: np.flatnonzero(np.sign(X @ v) != y)
    w = best = np.linalg.lstsq(X, y, rcond=None)[0]
    for _ in range(max_updates):
        if miss(w).size == 0:
            break
        n = rng.choice(miss(w))
        w = w + y[n] * X[n]
        if miss(w).size < miss(best).size:
            best = w
    return best
