# expect: wrong-order
# Visits the rows from last to first.
import numpy as np

def pla_cyclic(X, y):
    w, updates = np.zeros(X.shape[1]), 0
    while not all(y * (X @ w) > 0):
        n = len(y)
        while n:
            n -= 1
            if y[n] * (X[n] @ w) <= 0:
                w += y[n] * X[n]
                updates += 1
    return w, updates
