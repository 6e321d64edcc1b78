# expect: replaces-on-tie
# Replaces the pocket on an equal number of mistakes.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    miss = np.sign(X @ w) != y
    low = miss.sum()
    for _ in range(max_updates):
        if not miss.any():
            break
        n = rng.choice(np.flatnonzero(miss))
        w = w + y[n] * X[n]
        miss = np.sign(X @ w) != y
        if miss.sum() <= low:
            best, low = w, miss.sum()
    return best
