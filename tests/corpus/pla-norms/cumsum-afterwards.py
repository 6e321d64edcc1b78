# expect: correct
# Records the picks and takes norms of a cumulative sum.
import numpy as np


def pla_norms(X, y, rng):
    w, used, ok = np.zeros(X.shape[1]), [], 0
    while ok < 5 * len(y):
        n = rng.integers(len(y))
        ok += 1
        if (1 if w @ X[n] > 0 else -1) != y[n]:
            w += y[n] * X[n]
            used.append(n)
            ok = 0
    return np.linalg.norm(np.cumsum((X * y[:, None])[used], axis=0), axis=1)
