# expect: wrong-norm
# Leaves w0 out of the length.
import numpy as np


def pla_norms(X, y, rng):
    w, out, ok = np.zeros(X.shape[1]), [], 0
    while ok < 5 * len(y):
        n = rng.integers(len(y))
        ok += 1
        if np.sign(w @ X[n]) != y[n]:
            w += y[n] * X[n]
            out.append(np.linalg.norm(w[1:]))
            ok = 0
    return out
