# expect: restarts-scan, wrong-start
# Starts from ones and breaks out of the scan after each update.
import numpy as np


def pla_cyclic(X, y):
    w, updates = np.ones(X.shape[1]), 0
    while True:
        for x, t in zip(X, y):
            if np.sign(w @ x) != t:
                w += t * x
                updates += 1
                break
        else:
            return w, updates
