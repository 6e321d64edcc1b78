# expect: not-this-algorithm, wrong-order
# Corrects at most twice a pick.
import numpy as np


def pla_repeat(X, y, rng, retries=2):
    w = np.zeros(X.shape[1])
    t = ok = 0
    while ok < 5 * len(y):
        n = rng.integers(len(y))
        ok += 1
        for _ in range(retries):
            if y[n] * (w @ X[n]) > 0:
                break
            w += y[n] * X[n]
            t, ok = t + 1, 0
    return w, t
