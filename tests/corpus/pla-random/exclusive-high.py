# expect: skips-examples, crashed
# Never picks the last row (and fails for one row).
import numpy as np


def pla_random(X, y, rng):
    N = X.shape[0]
    w, s, k = np.zeros(X.shape[1]), 0, 0
    while s < 5 * N:
        n = np.random.randint(0, N - 1)
        if (1 if X[n] @ w >= 0 else -1) != y[n]:
            w += y[n] * X[n]
            s, k = 0, k + 1
        else:
            s += 1
    return w, k
