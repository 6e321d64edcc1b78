# expect: unnamed
# The error broadcasts a column against y into N x N, so the wrong w is kept.
# share: one-mistake
import numpy as np


def error(X, y, w):
    return np.mean(np.where(X @ w > 0, 1, -1) != y)

def pocket(X, y, max_updates, rng):
    w = np.zeros((X.shape[1], 1))
    best, low = w, 1.1
    for _ in range(max_updates):
        bad = np.flatnonzero(np.where(X @ w > 0, 1, -1).ravel() != y)
        if bad.size == 0:
            break
        n = rng.choice(bad)
        w = w + y[n] * X[n].reshape(-1, 1)
        if error(X, y, w) < low:
            best, low = w, error(X, y, w)
    return best.ravel()
