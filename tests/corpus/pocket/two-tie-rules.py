# expect: wrong-sign0
# Zero is a mistake when picking but right when scoring the pocket.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = w, np.inf
    for _ in range(max_updates):
        bad = np.flatnonzero(y * (X @ w) <= 0)
        if not len(bad):
            break
        n = rng.choice(bad)
        w = w + y[n] * X[n]
        e = np.count_nonzero(y * (X @ w) < 0)
        if e < low:
            best, low = w, e
    return best
