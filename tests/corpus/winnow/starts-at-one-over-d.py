# expect: wrong-start
# Starts every weight at 1/d.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, m = np.full(d, 1 / d), 0
    while np.any(np.where(X @ w > d, 1, -1) != y):
        for x, t in zip(X, y):
            if (1 if x @ w > d else -1) != t:
                w *= 2.0 ** (t * x)
                m += 1
    return w, m
