# expect: wrong-threshold
import numpy as np


def winnow_threshold(X, y):
    w, theta = np.ones(X.shape[1]), X.shape[1]
    updates = 0
    while True:
        before = updates
        for x, label in zip(X, y):
            if label * (w @ x - theta) <= 0:
                w[x == 1] *= 2.0**label
                theta /= 2.0**label
                updates += 1
        if updates == before:
            return w, theta, updates
