# expect: unnamed
# Learns an extra bias and folds it into w0, so the bias moves twice as fast.
import numpy as np


def pla_random(X, y, rng):
    w, b = np.zeros(X.shape[1]), 0.0
    t = ok = 0
    while ok < 5 * len(y):
        i = rng.integers(len(y))
        ok += 1
        if y[i] * (X[i] @ w + b) <= 0:
            w += y[i] * X[i]
            b += y[i]
            t, ok = t + 1, 0
    w[0] += b
    return w, t
