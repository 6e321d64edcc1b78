# expect: uncounted-update
# Counts distinct corrected rows, so repeats go uncounted.
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w = np.zeros(X.shape[1])
    fixed = set()
    while np.min(y * (X @ w)) <= 0:
        for i in order:
            if y[i] * (X[i] @ w) <= 0:
                w += y[i] * X[i]
                fixed.add(i)
    return w, len(fixed)
