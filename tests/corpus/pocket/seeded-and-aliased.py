# expect: fixed-seed, returns-last-weights
# Uses RandomState(1) and an aliased list.
import numpy as np

def pocket(X, y, max_updates, rng):
    rs = np.random.RandomState(1)
    w = [0.0] * X.shape[1]
    best, low = w, len(y)
    for _ in range(max_updates):
        bad = np.flatnonzero(y * (X @ w) <= 0)
        if len(bad) == 0:
            break
        n = rs.choice(bad)
        for j in range(len(w)):
            w[j] += y[n] * X[n, j]
        if (e := sum(y * (X @ w) <= 0)) < low:
            best, low = w, e
    return best
