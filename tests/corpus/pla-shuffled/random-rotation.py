# expect: wrong-order
# Only the starting row is random.
import numpy as np


def pla_shuffled(X, y, rng):
    N = len(y)
    order = np.roll(np.arange(N), rng.integers(N))
    w = np.zeros(X.shape[1])
    t = ok = k = 0
    while ok < N:
        n = order[k % N]
        k += 1
        if y[n] * (w @ X[n]) <= 0:
            w += y[n] * X[n]
            t, ok = t + 1, 0
        else:
            ok += 1
    return w, t
