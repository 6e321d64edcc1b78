# expect: wrong-start, wrong-patience, stops-early
# Random start, and a streak of N.
import numpy as np
import random


def pla_random(X, y, rng):
    w = np.array([random.uniform(-1, 1) for _ in X[0]])
    s = k = 0
    while s < len(y):
        n = random.randrange(len(y))
        s += 1
        if np.sign(X[n] @ w) != y[n]:
            w += y[n] * X[n]
            s, k = 0, k + 1
    return w, k
