# expect: wrong-order
# Throws the permutation away and runs in the given order.
import numpy as np

def pla_shuffled(X, y, rng):
    idx = np.arange(len(y))
    rng.permutation(idx)
    w, n = np.zeros(X.shape[1]), 0
    while (np.sign(X @ w) != y).any():
        for i in idx:
            if np.sign(X[i] @ w) != y[i]:
                w += y[i] * X[i]
                n += 1
    return w, n
