# expect: wrong-start, fixed-seed
# A random start, and a constant seed.
import numpy as np


def pla_random(X, y, rng):
    np.random.seed(0)
    w = np.random.uniform(-1, 1, X.shape[1])
    t = ok = 0
    while ok < 5 * len(y):
        i = np.random.randint(len(y))
        ok += 1
        if y[i] * (X[i] @ w) <= 0:
            w += y[i] * X[i]
            t, ok = t + 1, 0
    return w, t
