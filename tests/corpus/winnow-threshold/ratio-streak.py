# expect: correct
# Compares the ratio with 1; a tie predicts +1; a streak of N.
import numpy as np


def winnow_threshold(X, y):
    w, level = np.ones(X.shape[1]), 0
    i = ok = k = 0
    while ok < len(y):
        ok += 1
        if (X[i] @ w / 2.0 ** level >= 1) != (y[i] > 0):
            w[X[i] == 1] *= 2.0 ** y[i]
            level -= int(y[i])
            k, ok = k + 1, 0
        i = (i + 1) % len(y)
    return w, 2.0 ** level, k
