# expect: wrong-order
# Walks the given order.
import numpy as np


def pla_norms(X, y, rng):
    w, out, ok, n = np.zeros(X.shape[1]), [], 0, 0
    while ok < 5 * len(y):
        ok += 1
        if y[n] * (w @ X[n]) <= 0:
            w += y[n] * X[n]
            out.append(np.linalg.norm(w))
            ok = 0
        n = (n + 1) % len(y)
    return out
