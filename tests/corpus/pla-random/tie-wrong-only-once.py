# expect: wrong-sign0
# Zero is a mistake before the first update and right afterwards.
import numpy as np

def pla_random(X, y, rng):
    w, streak, updates = np.zeros(X.shape[1]), 0, 0
    while streak < 5 * len(y):
        n = rng.integers(len(y))
        streak += 1
        if updates == 0 or y[n] * (w @ X[n]) < 0:
            w, streak, updates = w + y[n] * X[n], 0, updates + 1
    return w, updates
