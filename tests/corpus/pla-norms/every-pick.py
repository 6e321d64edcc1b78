# expect: counts-visits
# Notes the length after every pick.
import numpy as np


def pla_norms(X, y, rng):
    w, out, ok = np.zeros(X.shape[1]), [], 0
    while ok < 5 * len(y):
        n = rng.integers(len(y))
        ok += 1
        if y[n] * (w @ X[n]) <= 0:
            w += y[n] * X[n]
            ok = 0
        out.append(float(np.sqrt(np.sum(w ** 2))))
    return out
