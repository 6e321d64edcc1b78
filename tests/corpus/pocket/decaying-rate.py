# expect: scaled-update
# Divides the step by its number.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    low = len(y)
    for t in range(1, max_updates + 1):
        n = rng.choice(np.flatnonzero(y * (X @ w) <= 0))
        w = w + y[n] * X[n] / t
        if (e := np.sum(y * (X @ w) <= 0)) < low:
            best, low = w, e
        if low == 0:
            break
    return best
