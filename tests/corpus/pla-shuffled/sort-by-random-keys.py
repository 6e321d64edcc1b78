# expect: correct
# Orders the rows by random keys from np.random.
import numpy as np


def pla_shuffled(X, y, rng):
    order = np.argsort(np.random.rand(len(y)))
    w = np.zeros(X.shape[1])
    t = k = since = 0
    while since < len(y):
        n = order[k % len(y)]
        k += 1
        since += 1
        if (1 if w @ X[n] > 0 else -1) != y[n]:
            w += y[n] * X[n]
            t += 1
            since = 0
    return w, t
