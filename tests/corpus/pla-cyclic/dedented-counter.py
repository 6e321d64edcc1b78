# expect: counts-passes
# Counts the passes that had a mistake.
import numpy as np


def pla_cyclic(X, y):
    w = np.zeros((X.shape[1], 1))
    updates = 0
    while True:
        done = True
        for i in range(len(X)):
            x = X[i].reshape(-1, 1)
            if y[i] * (w.T @ x).item() <= 0:
                w = w + y[i] * x
                done = False
        if done:
            break
        updates += 1
    return w.ravel(), updates
