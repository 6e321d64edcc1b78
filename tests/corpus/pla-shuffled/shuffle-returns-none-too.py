# expect: crashed
# Iterates over the None that shuffle returns.
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.shuffle(np.arange(len(y)))
    w, k = np.zeros(X.shape[1]), 0
    while (y * (X @ w) <= 0).any():
        for n in order:
            if y[n] * (X[n] @ w) <= 0:
                w += y[n] * X[n]
                k += 1
    return w, k
