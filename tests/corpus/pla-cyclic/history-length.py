# expect: count-off-by-one
# The history includes the starting weights.
import numpy as np


def pla_cyclic(X, y):
    ws = [np.zeros(X.shape[1])]
    while True:
        size = len(ws)
        for x, t in zip(X, y):
            if np.where(ws[-1] @ x >= 0, 1, -1) != t:
                ws.append(ws[-1] + t * x)
        if size == len(ws):
            return ws[-1], len(ws)
