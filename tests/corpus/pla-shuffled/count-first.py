# expect: bad-return
# Returns updates, w.
# share: other-interface
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    t, w = 0, np.zeros(X.shape[1])
    while np.any(np.sign(X @ w) != y):
        for i in order:
            if np.sign(X[i] @ w) != y[i]:
                t, w = t + 1, w + y[i] * X[i]
    return t, w
