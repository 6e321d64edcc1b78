# expect: correct
# The pocket starts empty, and rebinding w makes a copy needless.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, best_err = None, float("inf")
    t = 0
    while t < max_updates and best_err > 0:
        bad = np.where(y * (X @ w) <= 0)[0]
        n = bad[rng.integers(len(bad))]
        w = w + y[n] * X[n]
        t += 1
        err = np.mean(y * (X @ w) <= 0)
        if err < best_err:
            best, best_err = w, err
    return best
