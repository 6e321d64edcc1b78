# expect: scaled-update
# Each step is divided by the row's length.
import numpy as np


def pla_random(X, y, rng):
    U = X / np.linalg.norm(X, axis=1, keepdims=True)
    w = np.zeros(X.shape[1])
    t = ok = 0
    while ok < 5 * len(y):
        i = rng.integers(len(y))
        ok += 1
        if np.sign(U[i] @ w) != y[i]:
            w += y[i] * U[i]
            t, ok = t + 1, 0
    return w, t
