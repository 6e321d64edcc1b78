# expect: keeps-worse-weights
# The comparison is reversed, so the pocket keeps the most mistakes.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, score = w, 0
    for _ in range(max_updates):
        bad = np.flatnonzero(y * (X @ w) <= 0)
        if bad.size == 0:
            break
        n = rng.choice(bad)
        w = w + y[n] * X[n]
        if (s := np.mean(y * (X @ w) <= 0)) > score:
            best, score = w, s
    return best
