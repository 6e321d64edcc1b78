# expect: wrong-order
# Stays on an example until it is right.
import numpy as np

def pla_cyclic(X, y):
    w, updates = np.zeros(X.shape[1]), 0
    while (y * (X @ w) <= 0).any():
        for x, t in zip(X, y):
            while t * (w @ x) <= 0:
                w += t * x
                updates += 1
    return w, updates
