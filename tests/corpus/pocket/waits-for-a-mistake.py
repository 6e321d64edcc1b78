# expect: never-halts
# Keeps looking for a mistake after the data is separated.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low, t = w, len(y), 0
    while t < max_updates:
        i = rng.integers(len(y))
        if y[i] * (w @ X[i]) <= 0:
            w, t = w + y[i] * X[i], t + 1
            e = (y * (X @ w) <= 0).sum()
            if e < low:
                best, low = w, e
    return best
