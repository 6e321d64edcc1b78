# expect: restarts-scan
# Always corrects the first mistake in the shuffled order.
import numpy as np


def pla_shuffled(X, y, rng):
    p = rng.permutation(len(y))
    X, y = X[p], y[p]
    w, k = np.zeros(X.shape[1]), 0
    while (mask := np.sign(X @ w) != y).any():
        w += y[mask][0] * X[mask][0]
        k += 1
    return w, k
