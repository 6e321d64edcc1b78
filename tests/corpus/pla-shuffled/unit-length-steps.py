# expect: scaled-update
# Divides each step by the length of x.
import numpy as np

def pla_shuffled(X, y, rng):
    p = rng.permutation(len(y))
    w, k = np.zeros(X.shape[1]), 0
    while (y * (X @ w) <= 0).any():
        for x, t in zip(X[p], y[p]):
            if t * (w @ x) <= 0:
                w += t * x / np.linalg.norm(x)
                k += 1
    return w, k
