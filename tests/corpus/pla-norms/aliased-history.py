# expect: returns-last-weights
# The history holds one array many times.
import numpy as np


def pla_norms(X, y, rng):
    w, hist, ok = np.zeros(X.shape[1]), [], 0
    while ok < 5 * len(y):
        n = rng.integers(len(y))
        ok += 1
        if (1 if w @ X[n] > 0 else -1) != y[n]:
            w += y[n] * X[n]
            hist.append(w)
            ok = 0
    return [np.linalg.norm(v) for v in hist]
