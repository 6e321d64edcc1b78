# expect: skips-examples, crashed
# The index wraps one row early (and divides by zero for one row).
import numpy as np


def pla_cyclic(X, y):
    N = len(y)
    w = np.zeros(X.shape[1])
    i = good = updates = 0
    while good < N:
        if np.sign(X[i] @ w) == y[i]:
            good += 1
        else:
            w += y[i] * X[i]
            updates += 1
            good = 0
        i = (i + 1) % (N - 1)
    return w, updates
