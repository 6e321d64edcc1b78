# expect: returns-last-weights
# Copies with w[:], which is only a view.
import numpy as np

def pocket(X, y, max_updates, rng):
    count = lambda v: int(((X @ v > 0) != (y > 0)).sum())
    w = np.zeros(X.shape[1])
    saved, low = w[:], count(w)
    while max_updates > 0 and count(w):
        k = rng.choice(np.flatnonzero((X @ w > 0) != (y > 0)))
        w += y[k] * X[k]
        max_updates -= 1
        if count(w) < low:
            saved, low = w[:], count(w)
    return saved
