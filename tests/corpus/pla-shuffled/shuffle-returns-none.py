# expect: crashed
# Iterates over the result of rng.shuffle, which is None.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.shuffle(np.arange(len(y)))
    w, n = np.zeros(X.shape[1]), 0
    while (np.sign(X @ w) != y).any():
        for i in order:
            if np.sign(X[i] @ w) != y[i]:
                w += y[i] * X[i]
                n += 1
    return w, n
