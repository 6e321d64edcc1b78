# expect: restarts-scan
# Always fixes the first wrong row.
import numpy as np


def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    t = 0
    while (mask := y * (X @ w) <= 0).any():
        n = mask.argmax()
        w += y[n] * X[n]
        t += 1
    return w, t
