# expect: never-starts
# A zero score counts as correct.
import numpy as np


def pla_random(X, y, rng):
    w, s, k = np.zeros((X.shape[1], 1)), 0, 0
    while s < 5 * len(y):
        n = rng.integers(len(y))
        if y[n] * (X[n] @ w)[0] >= 0:
            s += 1
            continue
        w += y[n] * X[n][:, None]
        s, k = 0, k + 1
    return w, k
