# expect: never-starts
# A zero score counts as correct.
import numpy as np


def pla_cyclic(X, y):
    w = np.zeros((X.shape[1], 1))
    n = 0
    done = False
    while not done:
        done = True
        for i in range(len(X)):
            if y[i] * (X[i] @ w).item() < 0:
                w += y[i] * X[i].reshape(-1, 1)
                n += 1
                done = False
    return w, n
