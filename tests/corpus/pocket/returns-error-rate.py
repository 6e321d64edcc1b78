# expect: bad-return
# Returns the best error rate instead of the weights.
import numpy as np

def pocket(X, y, max_updates, rng):
    w, best = np.zeros(X.shape[1]), 1.0
    for _ in range(max_updates):
        bad = np.flatnonzero(np.sign(X @ w) != y)
        if bad.size:
            n = rng.choice(bad)
            w += y[n] * X[n]
            best = min(best, np.mean(np.sign(X @ w) != y))
    return best
