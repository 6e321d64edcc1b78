# problem: pla-cyclic
# wrong: scaled-update | y[n] * X[:, n] | y[n] * X[:, n] / np.linalg.norm(X[:, n])
import numpy as np


def pla(X, y):
    d, N = X.shape
    w = np.zeros(d)
    updates = passes = 0
    while np.any(y * (w @ X) <= 0):
        passes += 1
        for n in range(N):
            if y[n] * (w @ X[:, n]) <= 0:
                w = w + y[n] * X[:, n]
                updates += 1
    return w, passes, updates
