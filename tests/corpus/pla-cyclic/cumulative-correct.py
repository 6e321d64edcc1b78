# expect: streak-not-reset, stops-early
# The count of correct visits survives a mistake.
import numpy as np


def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    right = wrong = 0
    while right < len(X):
        n = (right + wrong) % len(X)
        if y[n] * (X[n] @ w) > 0:
            right += 1
        else:
            w += y[n] * X[n]
            wrong += 1
    return w, wrong
