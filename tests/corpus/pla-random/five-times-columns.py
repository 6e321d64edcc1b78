# expect: wrong-patience
# Unpacks the shape backwards for the limit: 5d.
import numpy as np


def pla_random(X, y, rng):
    m, n = X.shape
    w = np.zeros(n)
    updates = run = 0
    while run < 5 * n:
        i = rng.integers(m)
        run += 1
        if y[i] * (X[i] @ w) <= 0:
            w += y[i] * X[i]
            updates, run = updates + 1, 0
    return w, updates
