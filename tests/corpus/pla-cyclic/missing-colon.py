# expect: syntax-error
# The if line has no colon.
import numpy as np

def pla_cyclic(X, y):
    w, n = np.zeros(X.shape[1]), 0
    while (y * (X @ w) <= 0).any():
        for x, t in zip(X, y):
            if t * (w @ x) <= 0
                w += t * x
                n += 1
    return w, n
