# expect: correct
# Single precision throughout; np.sign makes a tie a mistake.
import numpy as np


def pla_cyclic(X, y):
    X = X.astype(np.float32)
    y = y.astype(np.float32)
    w = np.zeros(X.shape[1], dtype=np.float32)
    k = 0
    while (np.sign(X @ w) != y).any():
        for i in range(len(y)):
            if np.sign(X[i] @ w) != y[i]:
                w += y[i] * X[i]
                k += 1
    return w, k
