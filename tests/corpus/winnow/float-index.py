# expect: crashed
# Indexes the weights with the float row.
import numpy as np

def winnow(X, y):
    w, u = np.ones(X.shape[1]), 0
    while (np.sign(X @ w - len(w)) != y).any():
        for x, t in zip(X, y):
            if np.sign(x @ w - len(w)) != t:
                w[x] *= 2.0 ** t
                u += 1
    return w, u
