# expect: syntax-error
# A bracket is never closed.
import numpy as np

def pla_random(X, y, rng):
    w, s, u = np.zeros(X.shape[1]), 0, 0
    while s < 5 * len(y):
        n = rng.integers(len(y)
        s += 1
        if y[n] * (w @ X[n]) <= 0:
            w, s, u = w + y[n] * X[n], 0, u + 1
    return w, u
