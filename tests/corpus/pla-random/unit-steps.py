# expect: scaled-update
# Each step is divided by the norm of x.
import numpy as np


def pla_random(X, y, rng):
    U = X / np.maximum(np.linalg.norm(X, axis=1, keepdims=True), 1e-12)
    w, s, k = np.zeros(X.shape[1]), 0, 0
    while s < 5 * len(y):
        n = rng.integers(len(y))
        s += 1
        if np.sign(X[n] @ w) != y[n]:
            w += y[n] * U[n]
            s, k = 0, k + 1
    return w, k
