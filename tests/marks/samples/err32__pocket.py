import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1]); best = w.copy()
    err = lambda v: np.mean(np.where(X[:32]@v > 0, 1, -1) != y[:32])
    be = err(w)
    for t in range(max_updates):
        bad = np.flatnonzero(np.where(X@w > 0, 1, -1) != y)
        if not len(bad): break
        n = rng.choice(bad); w = w + y[n]*X[n]
        e = err(w)
        if e < be: best, be = w.copy(), e
    return best
