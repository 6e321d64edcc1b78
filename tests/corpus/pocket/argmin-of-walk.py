# expect: correct
# Stores the whole walk and returns its first best; the pocket starts empty.
import numpy as np


def pocket(X, y, max_updates, rng):
    walk, errs = [], []
    w = np.zeros(X.shape[1])
    for _ in range(max_updates):
        bad = np.flatnonzero(y * (X @ w) <= 0)
        if not bad.size:
            break
        n = rng.choice(bad)
        w = w + y[n] * X[n]
        walk.append(w)
        errs.append(np.sum(y * (X @ w) <= 0))
    return walk[int(np.argmin(errs))]
