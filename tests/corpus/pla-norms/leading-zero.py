# expect: count-off-by-one
# The list includes the length of w = 0.
import numpy as np


def pla_norms(X, y, rng):
    ws, ok = [np.zeros(X.shape[1])], 0
    while ok < 5 * len(y):
        n = rng.integers(len(y))
        ok += 1
        if y[n] * (ws[-1] @ X[n]) <= 0:
            ws.append(ws[-1] + y[n] * X[n])
            ok = 0
    return np.linalg.norm(ws, axis=1)
