# expect: correct
# Draws among the mistakes and stops with the odds of 5N picks missing them all.
import numpy as np

def pla_random(X, y, rng):
    N = len(y)
    w, updates = np.zeros(X.shape[1]), 0
    while True:
        wrong = np.flatnonzero(np.sign(X @ w) != y)
        if rng.random() < (1 - len(wrong) / N) ** (5 * N):
            return w, updates
        n = rng.choice(wrong)
        w = w + y[n] * X[n]
        updates += 1
