# expect: updates-when-correct, fixed-seed
# int() makes scores below 1 a tie, and the seed is fixed.
import numpy as np


def pla_random(X, y, rng):
    np.random.seed(0)
    w, s, k = np.zeros(X.shape[1]), 0, 0
    while s < 5 * len(y):
        n = np.random.choice(len(y))
        s += 1
        if np.sign(int(X[n] @ w)) != y[n]:
            w += y[n] * X[n]
            s, k = 0, k + 1
    return w, k
