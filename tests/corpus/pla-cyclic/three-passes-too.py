# expect: stops-early
# Three fixed passes.
import numpy as np


def pla_cyclic(X, y):
    w, updates = np.zeros(X.shape[1]), 0
    for x, t in list(zip(X, y)) * 3:
        if (w @ x > 0) != (t > 0):
            w += t * x
            updates += 1
    return w, updates
