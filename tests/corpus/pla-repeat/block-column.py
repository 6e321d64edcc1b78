# expect: correct
# Blocks of picks from a fresh generator; column w.
import numpy as np


def pla_repeat(X, y, rng):
    g = np.random.default_rng()
    Z = X * y[:, None]
    w, T = np.zeros((X.shape[1], 1)), 0
    while True:
        B = Z[g.integers(len(Z), size=5 * len(Z))]
        B = B[(B @ w).ravel() <= 0]
        if len(B) == 0:
            return w, T
        while (B[0] @ w).item() <= 0:
            w += B[:1].T
            T += 1
