# expect: wrong-order
# The result of rng.permutation is thrown away.
import numpy as np


def pla_shuffled(X, y, rng):
    idx = np.arange(len(X))
    rng.permutation(idx)
    w, k = np.zeros(X.shape[1]), 0
    while np.any(np.where(X @ w > 0, 1, -1) != y):
        for i in idx:
            if (1 if X[i] @ w > 0 else -1) != y[i]:
                w += y[i] * X[i]
                k += 1
    return w, k
