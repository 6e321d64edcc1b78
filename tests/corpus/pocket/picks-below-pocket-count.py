# expect: skips-examples
# Draws a place below the pocket's number of mistakes, so the later mistakes are never picked.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    fewest = len(y) + 1
    for _ in range(max_updates):
        wrong = np.flatnonzero(y * (X @ w) <= 0)
        if len(wrong) == 0:
            break
        n = wrong[rng.integers(min(fewest, len(wrong)))]
        w = w + y[n] * X[n]
        errors = np.count_nonzero(y * (X @ w) <= 0)
        if errors < fewest:
            best, fewest = w, errors
    return best
