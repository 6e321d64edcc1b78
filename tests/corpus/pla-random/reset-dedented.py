# expect: never-halts
# The streak is cleared on every pick.
import numpy as np

def pla_random(X, y, rng):
    w, streak, updates = np.zeros(X.shape[1]), 0, 0
    while streak < 5 * len(y):
        n = rng.integers(len(y))
        if y[n] * (w @ X[n]) > 0:
            streak += 1
        else:
            w += y[n] * X[n]
            updates += 1
        streak = 0
    return w, updates
