# expect: streak-not-reset
# while/else adds to the streak on every pick and nothing resets it.
import numpy as np


def pla_repeat(X, y, rng):
    w = np.zeros(X.shape[1])
    t = ok = 0
    while ok < 5 * len(y):
        n = rng.integers(len(y))
        while y[n] * (w @ X[n]) <= 0:
            w += y[n] * X[n]
            t += 1
        else:
            ok += 1
    return w, t
