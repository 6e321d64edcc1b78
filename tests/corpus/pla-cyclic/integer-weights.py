# expect: crashed
# Adds floats in place to an integer array.
import numpy as np

def pla_cyclic(X, y):
    w = np.array([0] * X.shape[1])
    n = 0
    while not np.all(np.sign(X @ w) == y):
        for i in range(len(y)):
            if np.sign(X[i] @ w) != y[i]:
                w += y[i] * X[i]
                n += 1
    return w, n
