# expect: bias-not-updated, bad-return, never-halts
# Leaves w0 alone, and returns only the count.
import numpy as np


def pla_random(X, y, rng):
    w, s, k = np.zeros(X.shape[1]), 0, 0
    while s < 5 * len(y):
        n = rng.integers(len(y))
        s += 1
        if y[n] * (X[n] @ w) <= 0:
            w[1:] += y[n] * X[n, 1:]
            s, k = 0, k + 1
    return k
