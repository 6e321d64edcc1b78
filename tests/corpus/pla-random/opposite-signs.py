# expect: never-starts
# Only strictly opposite signs count as a mistake.
import numpy as np


def pla_random(X, y, rng):
    w = np.zeros(X.shape[1])
    t = ok = 0
    while ok < 5 * len(y):
        i = rng.integers(len(y))
        if np.sign(X[i] @ w) == -y[i]:
            w += y[i] * X[i]
            t, ok = t + 1, 0
        else:
            ok += 1
    return w, t
