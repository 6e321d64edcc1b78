# expect: streak-not-reset
import numpy as np


def pla_random(X, y, rng):
    N, d = X.shape
    w = np.zeros(d)
    updates = streak = 0
    while streak < 5 * N:
        n = rng.integers(N)
        if y[n] * (w @ X[n]) > 0:
            streak += 1
        else:
            w = w + y[n] * X[n]
            updates += 1
    return w, updates
