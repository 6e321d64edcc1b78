# expect: wrong-order
# Keeps updating on one example until it is right.
import numpy as np


def pla_random(X, y, rng):
    w, s, k = np.zeros(X.shape[1]), 0, 0
    while s < 5 * len(y):
        n = rng.choice(len(y))
        s += 1
        while np.sign(X[n] @ w) != y[n]:
            w += y[n] * X[n]
            s, k = 0, k + 1
    return w, k
