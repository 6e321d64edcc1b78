# expect: crashed
# random.randint can return N.
import numpy as np
from random import randint


def pla_random(X, y, rng):
    w, s, k = np.zeros(X.shape[1]), 0, 0
    while s < 5 * len(y):
        n = randint(0, len(y))
        s += 1
        if np.sign(X[n] @ w) != y[n]:
            w += y[n] * X[n]
            s, k = 0, k + 1
    return w, k
