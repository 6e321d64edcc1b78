# expect: streak-not-reset, stops-early
# The count of correct visits is never reset.
import numpy as np


def pla_shuffled(X, y, rng):
    N = len(y)
    order = rng.permutation(N)
    w = np.zeros(X.shape[1])
    correct = updates = k = 0
    while correct < N:
        n = order[k % N]
        if y[n] * (X[n] @ w) > 0:
            correct += 1
        else:
            w += y[n] * X[n]
            updates += 1
        k += 1
    return w, updates
