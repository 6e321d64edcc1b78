# expect: never-starts
# A mistake is sign == -y, which w = 0 never gives.
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, k, old = np.zeros(X.shape[1]), 0, -1
    while old < k:
        old = k
        for n in order:
            if np.sign(X[n] @ w) == -y[n]:
                w += y[n] * X[n]
                k += 1
    return w, k
