# expect: restarts-scan
import numpy as np


def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    updates = 0
    clean = False
    while not clean:
        clean = True
        for x, label in zip(X, y):
            if label * (w @ x) <= 0:
                w = w + label * x
                updates += 1
                clean = False
                break
    return w, updates
