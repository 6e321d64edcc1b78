# expect: wrong-update-sign, stops-early
# Subtracts y x, for at most 200 cycles.
import numpy as np


def pla_shuffled(X, y, rng, max_iter=200):
    order = rng.permutation(len(y))
    w, k = np.zeros(X.shape[1]), 0
    for _ in range(max_iter):
        old = k
        for n in order:
            if y[n] * (X[n] @ w) <= 0:
                grad = y[n] * X[n]
                w -= grad
                k += 1
        if old == k:
            break
    return w, k
