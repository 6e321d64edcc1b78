# expect: correct
# Keeps per-example counts and rebuilds w from them.
import numpy as np


def pla_cyclic(X, y):
    alpha = np.zeros(len(y), dtype=int)
    w = np.zeros(X.shape[1])
    while True:
        before = alpha.sum()
        for n in range(len(y)):
            if y[n] * (X[n] @ w) <= 0:
                alpha[n] += 1
                w = (alpha * y) @ X
        if alpha.sum() == before:
            return w, alpha.sum()
