# expect: bias-not-updated
# Keeps b apart and forgets to change it.
import numpy as np

def pla_random(X, y, rng):
    F = X[:, 1:]
    b, v = 0.0, np.zeros(F.shape[1])
    streak = updates = 0
    while streak < 5 * len(F):
        n = rng.integers(len(F))
        streak += 1
        if y[n] * (v @ F[n] + b) <= 0:
            v += y[n] * F[n]
            streak, updates = 0, updates + 1
    return np.append(b, v), updates
