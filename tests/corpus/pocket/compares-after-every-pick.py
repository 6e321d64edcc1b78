# expect: correct
# Compares after every pick, so w = 0 is pocketed only if the first pick is no mistake.
import numpy as np
def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1]); best, least, t = w, np.inf, 0
    while t < max_updates and least > 0:
        n = rng.integers(len(y))
        if (1 if X[n] @ w > 0 else -1) != y[n]:
            w = w + y[n] * X[n]; t += 1
        errors = np.sum(np.where(X @ w > 0, 1, -1) != y)
        if errors < least:
            best, least = w, errors
    return best
