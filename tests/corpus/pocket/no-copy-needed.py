# expect: correct
# No copy, but w is rebound; zero predicts -1.
import numpy as np


def pocket(X, y, max_updates, rng):
    def misses(v):
        return np.flatnonzero(np.where(X @ v > 0, 1, -1) != y)
    best = w = np.zeros(X.shape[1])
    for _ in range(max_updates):
        bad = misses(w)
        if not len(bad):
            break
        n = rng.choice(bad)
        w = w + y[n] * X[n]
        if len(misses(w)) < len(misses(best)):
            best = w
    return best
