# expect: wrong-patience, hard-coded-shape, stops-early
# The streak is 500 whatever N is.
import numpy as np


def pla_random(X, y, rng):
    w, k = np.zeros(X.shape[1]), 0
    while True:
        for n in rng.integers(len(y), size=500):
            if y[n] * (X[n] @ w) <= 0:
                w += y[n] * X[n]
                k += 1
                break
        else:
            return w, k
