# expect: stale-error
# The old w's error is paired with the new w.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = w.copy(), len(y) + 1
    for _ in range(max_updates):
        bad = np.flatnonzero(np.sign(X @ w) != y)
        if len(bad) == 0:
            return w
        n = rng.choice(bad)
        w += y[n] * X[n]
        if len(bad) < low:
            best, low = w.copy(), len(bad)
    return best
