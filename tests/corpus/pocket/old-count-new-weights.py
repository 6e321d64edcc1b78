# expect: stale-error, keeps-worse-weights
# Pairs the count before the update with the weights after it.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = w.copy(), np.inf
    for _ in range(max_updates):
        bad = np.where(np.sign(X.dot(w)) != y)[0]
        if len(bad) == 0:
            return w
        n = bad[rng.integers(len(bad))]
        w += y[n] * X[n]
        if len(bad) < low:
            best, low = w.copy(), len(bad)
    return best
