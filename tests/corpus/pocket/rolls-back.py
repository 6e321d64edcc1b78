# expect: updates-from-pocket
# Resets w to the pocket after a step that does not improve.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = w.copy(), np.inf
    for t in range(max_updates):
        miss = np.where(X @ w > 0, 1, -1) != y
        if not miss.any():
            break
        n = rng.choice(miss.nonzero()[0])
        w += y[n] * X[n]
        e = np.sum(np.where(X @ w > 0, 1, -1) != y)
        if e < low:
            best, low = w.copy(), e
        else:
            w = best.copy()
    return best
