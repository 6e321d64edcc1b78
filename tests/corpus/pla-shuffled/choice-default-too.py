# expect: skips-examples, wrong-order
# The order is drawn with replacement, so some rows are never seen.
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.choice(len(X), len(X))
    A, b = X[order], y[order]
    w, k = np.zeros(X.shape[1]), 0
    while (b * (A @ w) <= 0).any():
        for x, t in zip(A, b):
            if t * (x @ w) <= 0:
                w += t * x
                k += 1
    return w, k
