# expect: updates-from-pocket
# Each candidate is made from the pocket.
import numpy as np


def pocket(X, y, max_updates, rng):
    miss = lambda v: np.flatnonzero(np.sign(X @ v) != y)
    w = np.zeros(X.shape[1])
    for _ in range(max_updates):
        m = miss(w)
        if m.size == 0:
            break
        n = rng.choice(m)
        cand = w + y[n] * X[n]
        if miss(cand).size < m.size:
            w = cand
    return w
