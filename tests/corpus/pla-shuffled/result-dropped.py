# expect: wrong-order
# The permutation's result is thrown away.
import numpy as np


def pla_shuffled(X, y, rng):
    idx = np.arange(len(y))
    rng.permutation(idx)
    w = np.zeros(X.shape[1])
    t, go = 0, True
    while go:
        go = False
        for i in idx:
            if (1 if X[i] @ w > 0 else -1) != y[i]:
                w += y[i] * X[i]
                t += 1
                go = True
    return w, t
