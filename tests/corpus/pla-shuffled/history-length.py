# expect: count-off-by-one
# The history includes w = 0.
import numpy as np


def pla_shuffled(X, y, rng):
    p = np.random.permutation(len(y))
    ws = [np.zeros(X.shape[1])]
    while True:
        size = len(ws)
        for x, t in zip(X[p], y[p]):
            if np.sign(ws[-1] @ x) != t:
                ws.append(ws[-1] + t * x)
        if len(ws) == size:
            return ws[-1], size
