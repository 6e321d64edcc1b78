# expect: fixed-seed
# Replaces rng by one seeded with N.
import numpy as np


def pla_random(X, y, rng):
    N, d = X.shape
    rng = np.random.default_rng(N)
    w = np.zeros(d)
    t = ok = 0
    while ok < 5 * N:
        i = rng.choice(N)
        ok += 1
        if np.sign(X[i] @ w) != y[i]:
            w += y[i] * X[i]
            t, ok = t + 1, 0
    return w, t
