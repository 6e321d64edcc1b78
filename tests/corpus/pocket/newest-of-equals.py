# expect: replaces-on-tie
# min takes the new w on a tie.
import numpy as np


def pocket(X, y, max_updates, rng):
    miss = lambda v: np.flatnonzero(np.where(X @ v > 0, 1, -1) != y)
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        if not miss(w).size:
            break
        n = rng.choice(miss(w))
        w = w + y[n] * X[n]
        best = min(w, best, key=lambda v: miss(v).size)
    return best
