# expect: wrong-order
# Only the starting row is random.
import numpy as np


def pla_shuffled(X, y, rng):
    N = len(y)
    order = np.roll(np.arange(N), rng.integers(N))
    w, k, old = np.zeros(X.shape[1]), 0, -1
    while k != old:
        old = k
        for n in order:
            if y[n] * w.dot(X[n]) <= 0:
                w += y[n] * X[n]
                k += 1
    return w, k
