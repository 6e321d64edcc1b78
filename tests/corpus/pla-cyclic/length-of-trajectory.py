# expect: count-off-by-one
# Returns the length of a trajectory that includes the zero vector.
import numpy as np

def pla_cyclic(X, y):
    ws = [np.zeros(X.shape[1])]
    while (y * X.dot(ws[-1]) <= 0).any():
        for x, t in zip(X, y):
            if t * x.dot(ws[-1]) <= 0:
                ws.append(ws[-1] + t * x)
    return ws[-1], len(ws)
