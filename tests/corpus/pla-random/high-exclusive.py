# expect: skips-examples
# integers(0, N-1) never picks the last row.
import numpy as np


def pla_random(X, y, rng):
    N = len(y)
    w = np.zeros(X.shape[1])
    t = c = 0
    while c < 5 * N:
        i = rng.integers(0, N - 1)
        if np.sign(w @ X[i]) != y[i]:
            w += y[i] * X[i]
            t += 1
            c = 0
        else:
            c += 1
    return w, t
