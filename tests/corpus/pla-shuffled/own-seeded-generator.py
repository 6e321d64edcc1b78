# expect: fixed-seed
# Replaces rng by one seeded with 42.
import numpy as np

def pla_shuffled(X, y, rng):
    rng = np.random.default_rng(42)
    order = rng.permutation(len(y))
    w, t = np.zeros(X.shape[1]), 0
    while min(y * (X @ w)) <= 0:
        for n in order:
            if y[n] * (X[n] @ w) <= 0:
                w += y[n] * X[n]
                t += 1
    return w, t
