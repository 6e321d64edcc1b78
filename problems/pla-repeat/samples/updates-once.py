# expect: wrong-order
import numpy as np


def pla_repeat(X, y, rng):
    N, d = X.shape
    w = np.zeros(d)
    updates = streak = 0
    while streak < 5 * N:
        n = rng.integers(N)
        streak += 1
        if y[n] * (w @ X[n]) <= 0:
            w = w + y[n] * X[n]
            updates += 1
            streak = 0
    return w, updates
