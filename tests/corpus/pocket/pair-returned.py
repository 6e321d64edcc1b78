# expect: bad-return, bias-not-updated
# Returns (w, errors), and never moves w0.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = w.copy(), len(y)
    for _ in range(max_updates):
        if low == 0:
            break
        n = rng.choice(np.flatnonzero(y * (X @ w) <= 0))
        w[1:] += y[n] * X[n, 1:]
        e = int(np.sum(y * (X @ w) <= 0))
        if e < low:
            best, low = w.copy(), e
    return best, low
