# expect: wrong-order
# Repeats the update on a pick until it is right.
import numpy as np

def pla_random(X, y, rng):
    w, streak, updates = np.zeros(X.shape[1]), 0, 0
    while streak < 5 * len(y):
        n = rng.integers(len(y))
        streak += 1
        while np.sign(w @ X[n]) != y[n]:
            w += y[n] * X[n]
            updates += 1
            streak = 0
    return w, updates
