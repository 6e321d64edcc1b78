# expect: wrong-patience
import numpy as np


def pla_random(X, y, rng):
    N, d = X.shape
    w = np.zeros(d)
    updates = streak = 0
    while streak < N:
        n = rng.integers(N)
        if y[n] * (w @ X[n]) > 0:
            streak += 1
        else:
            w = w + y[n] * X[n]
            updates += 1
            streak = 0
    return w, updates
