import numpy as np


def pla_cyclic(X, y):
    w, updates = np.zeros(X.shape[1]), 0
    while True:
        bad = np.where(X @ w > 0, 1, -1) != y
        if not bad.any():
            return w, updates
        w, updates = w + y[bad] @ X[bad], updates + 1
