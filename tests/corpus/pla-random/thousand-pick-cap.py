# expect: stops-early
# Gives up after 1000 picks.
import numpy as np

MAX_ITER = 1000

def pla_random(X, y, rng):
    w = np.zeros(X.shape[1])
    it = streak = updates = 0
    while streak < 5 * len(y) and it < MAX_ITER:
        n = rng.integers(len(y))
        it, streak = it + 1, streak + 1
        if y[n] * (w @ X[n]) <= 0:
            w, streak, updates = w + y[n] * X[n], 0, updates + 1
    return w, updates
