# expect: stale-error
# Pairs the error from before the update with the weights after it.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = w, np.inf
    for _ in range(max_updates):
        bad = np.flatnonzero(np.sign(X @ w) != y)
        if len(bad) == 0:
            return w
        n = rng.choice(bad)
        w = w + y[n] * X[n]
        if len(bad) < low:
            best, low = w, len(bad)
    return best
