import numpy as np


def winnow_threshold(X, y):
    w, theta = np.ones(X.shape[1]), 1.0
    updates = 0
    while True:
        before = updates
        for x, label in zip(X, y, strict=True):
            if label * (w @ x - theta) <= 0:
                w[x == 1] *= 2.0**label
                theta /= 2.0**label
                updates += 1
        if updates == before:
            return w, theta, updates
