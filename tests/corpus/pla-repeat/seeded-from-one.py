# expect: fixed-seed, skips-examples
# A constant seed, and row 0 is never picked.
import numpy as np


def pla_repeat(X, y, rng):
    rs = np.random.RandomState(1)
    w = np.zeros(X.shape[1])
    t = ok = 0
    while ok < 5 * len(y):
        n = rs.randint(1, len(y))
        ok += 1
        while np.sign(w @ X[n]) != y[n]:
            w += y[n] * X[n]
            t, ok = t + 1, 0
    return w, t
