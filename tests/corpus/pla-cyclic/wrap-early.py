# expect: skips-examples
# The index wraps at N-1, so the last row is never seen.
import numpy as np


def pla_cyclic(X, y):
    N = len(X)
    w = np.zeros(X.shape[1])
    i = good = updates = 0
    while good < N:
        if np.sign(X[i] @ w) == y[i]:
            good += 1
        else:
            w += X[i] * y[i]
            updates += 1
            good = 0
        i += 1
        if i >= N - 1:
            i = 0
    return w, updates
