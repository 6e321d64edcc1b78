import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1]); best = w.copy()
    err = lambda v: np.mean(np.where(X@v > 0, 1, -1) != y)
    be = err(w)
    for t in range(min(max_updates, 20)):
        bad = np.flatnonzero(np.where(X@w > 0, 1, -1) != y)
        if not len(bad): break
        n = rng.choice(bad); w = w + y[n]*X[n]
        e = err(w)
        if e < be: best, be = w.copy(), e
    return best
