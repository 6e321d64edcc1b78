# expect: crashed
# random.randint includes N, which is out of range.
import random

import numpy as np

def pla_random(X, y, rng):
    N = len(y)
    w, streak, updates = np.zeros(X.shape[1]), 0, 0
    while streak < 5 * N:
        i = random.randint(0, N)
        streak += 1
        if np.sign(w @ X[i]) != y[i]:
            w += y[i] * X[i]
            streak, updates = 0, updates + 1
    return w, updates
