# expect: returns-last-weights
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, fewest = w.copy(), np.inf
    wrong = np.arange(len(y))
    for _ in range(max_updates):
        if len(wrong) == 0:
            break
        n = rng.choice(wrong)
        w += y[n] * X[n]
        wrong = np.flatnonzero(y * (X @ w) <= 0)
        if len(wrong) < fewest:
            best, fewest = w, len(wrong)
    return best
