# expect: restarts-scan, wrong-order
# Always corrects the first mistake.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    mask = np.sign(X @ w) != y
    low = mask.sum()
    for _ in range(max_updates):
        if not mask.any():
            break
        n = mask.argmax()
        w = w + y[n] * X[n]
        mask = np.sign(X @ w) != y
        if mask.sum() < low:
            best, low = w, mask.sum()
    return best
