# expect: skips-examples
# Permutes only N-1 indices.
import numpy as np

def pla_shuffled(X, y, rng):
    p = rng.permutation(len(y) - 1)
    A, b = X[p], y[p]
    w, c = np.zeros(X.shape[1]), 0
    while (b * (A @ w) <= 0).any():
        for x, t in zip(A, b):
            if t * (x @ w) <= 0:
                w, c = w + t * x, c + 1
    return w, c
