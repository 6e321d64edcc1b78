# expect: correct
# The corrected example opens the new streak.
import numpy as np


def pla_repeat(X, y, rng):
    w = np.zeros(X.shape[1])
    t = streak = 0
    while streak < 5 * len(y):
        n = rng.integers(len(y))
        while (1 if w @ X[n] > 0 else -1) != y[n]:
            w += y[n] * X[n]
            t += 1
            streak = 0
        streak += 1
    return w, t
