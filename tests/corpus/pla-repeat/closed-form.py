# expect: correct
# Takes all of one pick's updates in a single step.
import numpy as np


def pla_repeat(X, y, rng):
    w = np.zeros(X.shape[1])
    t = ok = 0
    while ok <= 5 * len(y):
        n = np.random.randint(len(y))
        m = y[n] * (w @ X[n])
        if m > 0:
            ok += 1
            continue
        k = int(-m // (X[n] @ X[n])) + 1
        w = w + k * y[n] * X[n]
        t, ok = t + k, 0
    return w, t
