# expect: bias-not-updated, never-halts
# The helper's new bias is lost.
import numpy as np


def correct(b, v, x, t):
    v += t * x[1:]
    b += t * x[0]


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    b, v, k, old = 0.0, np.zeros(X.shape[1] - 1), 0, -1
    while old != k:
        old = k
        for n in order:
            if y[n] * (b * X[n, 0] + v @ X[n, 1:]) <= 0:
                correct(b, v, X[n], y[n])
                k += 1
    return np.append(b, v), k
