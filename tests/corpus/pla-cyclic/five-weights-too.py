# expect: hard-coded-shape, crashed
# Assumes five columns.
import numpy as np
DIM = 5


def pla_cyclic(X, y):
    w, updates = np.zeros(DIM), 0
    while not all(np.sign(X.dot(w)) == y):
        for i, x in enumerate(X):
            if np.sign(x.dot(w)) != y[i]:
                w += y[i] * x
                updates += 1
    return w, updates
