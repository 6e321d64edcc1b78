# expect: never-halts
# The cursor only moves after a mistake, and the stop test looks at all the data.
import numpy as np

def pla_shuffled(X, y, rng):
    p = rng.permutation(len(y))
    w, k = np.zeros(X.shape[1]), 0
    while (y * (X @ w) <= 0).any():
        i = p[k % len(p)]
        if y[i] * (X[i] @ w) <= 0:
            w += y[i] * X[i]
            k += 1
    return w, k
