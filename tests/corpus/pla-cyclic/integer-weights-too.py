# expect: never-halts, integer-weights
# An integer array truncates every new weight; on some data it loops for ever.
import numpy as np


def pla_cyclic(X, y):
    w = np.array([0] * X.shape[1])
    updates, dirty = 0, True
    while dirty:
        dirty = False
        for x, t in zip(X, y):
            if t * (w @ x) <= 0:
                w[:] = w + t * x
                updates += 1
                dirty = True
    return w, updates
