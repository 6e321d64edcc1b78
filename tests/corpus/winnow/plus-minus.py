# expect: additive-update
# Adds y x.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w, k = np.ones(d), 0
    while (np.sign(X @ w - d) != y).any():
        for x, t in zip(X, y):
            if np.sign(x @ w - d) != t:
                w[x == 1] += t
                k += 1
    return w, k
