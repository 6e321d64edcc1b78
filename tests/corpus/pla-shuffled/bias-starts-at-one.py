# expect: wrong-start
# w0 starts at 1.
import numpy as np


def pla_shuffled(X, y, rng):
    w = np.array([1.0] + [0.0] * (X.shape[1] - 1))
    order, k = rng.permutation(len(y)), 0
    while not np.array_equal(np.sign(X @ w), y):
        for n in order:
            if np.sign(X[n] @ w) != y[n]:
                w += y[n] * X[n]
                k += 1
    return w, k
