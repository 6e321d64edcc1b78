# expect: not-this-algorithm, updates-when-correct
# Finds the mistakes once a pass and applies them all.
import numpy as np


def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    updates = 0
    while True:
        idx = np.where(np.sign(X @ w) != y)[0]
        if len(idx) == 0:
            return w, updates
        for i in idx:
            w += y[i] * X[i]
            updates += 1
