# expect: updates-inactive-features
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w = np.ones(d)
    updates = 0
    while True:
        before = updates
        for x, label in zip(X, y):
            if label * (w @ x - d) <= 0:
                w *= 2.0**label
                updates += 1
        if updates == before:
            return w, updates
