# expect: correct
# Loops max_updates+1 times, scoring at the top; the last update is never used.
import numpy as np


def pocket(X, y, max_updates, rng):
    gen = np.random.default_rng()
    w = np.zeros(X.shape[1])
    best = (np.inf, None)
    for t in range(max_updates + 1):
        miss = np.where(X @ w > 0, 1, -1) != y
        if miss.sum() < best[0]:
            best = (miss.sum(), w.copy())
        if not miss.any():
            break
        n = gen.choice(len(y), p=miss / miss.sum())
        w += y[n] * X[n]
    return best[1]
