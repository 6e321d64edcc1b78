# expect: not-this-algorithm, wrong-order
# Plain random PLA.
import numpy as np


def pla_repeat(X, y, rng):
    w = np.zeros(X.shape[1])
    t = ok = 0
    while ok < 5 * len(y):
        n = rng.integers(len(y))
        ok += 1
        if np.sign(w @ X[n]) != y[n]:
            w += y[n] * X[n]
            t, ok = t + 1, 0
    return w, t
