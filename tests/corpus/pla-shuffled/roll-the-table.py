# expect: correct
# Always takes the first mistake, but rolls the table past it.
import numpy as np


def pla_shuffled(X, y, rng):
    Z = rng.permutation(X * y.reshape(-1, 1))
    w, updates = np.zeros(Z.shape[1]), 0
    while True:
        bad = Z @ w <= 0
        if not bad.any():
            return w, updates
        k = int(bad.argmax())
        w += Z[k]
        updates += 1
        Z = np.roll(Z, -k - 1, axis=0)
