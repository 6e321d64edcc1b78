# expect: stops-early
# The flag only reflects the last example of the cycle.
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, k, mistake = np.zeros(X.shape[1]), 0, True
    while mistake:
        for n in order:
            mistake = np.sign(X[n] @ w) != y[n]
            if mistake:
                w += y[n] * X[n]
                k += 1
    return w, k
